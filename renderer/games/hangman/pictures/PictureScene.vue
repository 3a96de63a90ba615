<script setup lang="ts">
import { useId } from 'vue'
import DrawingCanvas from '../../../drawing/DrawingCanvas.vue'

const id = useId()
</script>

<template>
  <DrawingCanvas viewBox="0 0 320 320">
    <defs>
      <clipPath :id="`${id}-frame`"><rect width="320" height="320" rx="36" /></clipPath>
      <linearGradient :id="`${id}-sky`" x2="0" y2="1">
        <stop stop-color="var(--sky-top)" />
        <stop offset="0.85" stop-color="var(--sky-low)" />
      </linearGradient>
    </defs>
    <g :clip-path="`url(#${id}-frame)`">
      <rect width="320" height="320" :fill="`url(#${id}-sky)`" />
      <slot />
    </g>
  </DrawingCanvas>
</template>
