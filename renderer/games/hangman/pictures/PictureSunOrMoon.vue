<template>
  <g>
    <circle r="27" fill="light-dark(#fff6d699, #fff1c914)" />
    <circle r="18" fill="light-dark(#ffd974, transparent)" />
    <path d="M-3-17A17 17 0 1 0 16 6A14 14 0 0 1-3-17" fill="light-dark(transparent, #ffe9a8)" />
  </g>
</template>
