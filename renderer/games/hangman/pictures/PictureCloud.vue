<template>
  <path
    d="M-22 10a10 10 0 0 1 0-20h2a16 16 0 0 1 30-3a11 11 0 0 1 14 7a8 8 0 0 1 1 16z"
    fill="var(--cloud)"
  />
</template>
