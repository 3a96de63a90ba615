<script setup lang="ts">
const STARS = [
  [24, 92, 0.8],
  [34, 24, 0.6],
  [128, 16, 0.6],
  [132, 104, 0.7],
  [298, 30, 0.8],
  [296, 132, 0.6],
  [252, 176, 0.7],
  [20, 196, 0.6],
  [108, 196, 0.5],
  [246, 16, 0.5],
]
</script>

<template>
  <g fill="light-dark(transparent, #fff1c9)">
    <path
      v-for="([x, y, size], index) in STARS"
      :key="index"
      :transform="`translate(${x} ${y}) scale(${size})`"
      d="M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6"
    />
  </g>
</template>
