<template>
  <g fill="none" stroke="currentColor" stroke-width="1.8">
    <path
      v-for="n in 3"
      :key="n"
      d="M0-9V9M-2.6-7.6L0-5l2.6-2.6M-2.6 7.6L0 5l2.6 2.6"
      :transform="`rotate(${n * 60})`"
    />
  </g>
</template>
