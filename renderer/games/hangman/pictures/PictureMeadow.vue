<script setup lang="ts">
const FLOWERS = [
  { x: 30, y: 286, petals: 'var(--cream)' },
  { x: 50, y: 298, petals: 'var(--pink)' },
  { x: 272, y: 296, petals: 'var(--cream)' },
  { x: 292, y: 280, petals: 'var(--pink)' },
]
</script>

<template>
  <g>
    <path d="M0 236Q50 208 118 240T320 222V340H0z" fill="var(--hill-far)" />
    <g fill="var(--leaf)">
      <path d="M270 262c-13-2-14-18-5-23c-1-19 25-21 27-3c13 0 16 22 2 30z" />
      <path d="M8 268c-6-14 6-22 14-17c6-11 23-6 22 7l2 8z" />
    </g>
    <path d="M0 268Q150 238 320 266V340H0z" fill="var(--hill)" />
    <path
      d="M96 306l-2-5m6 5l2-7M240 308l-2-6m6 6l2-5M248 274l-2-4m6 4l1-5"
      stroke="var(--leaf)"
      stroke-width="2"
    />
    <g v-for="{ x, y, petals } in FLOWERS" :key="x" :transform="`translate(${x} ${y})`">
      <path d="M0 0v12" stroke="var(--leaf)" stroke-width="2" />
      <circle v-for="n in 5" :key="n" cy="-3.8" r="2.9" :transform="`rotate(${n * 72})`" :fill="petals" />
      <circle r="2.4" fill="var(--sun-deep)" />
    </g>
  </g>
</template>
