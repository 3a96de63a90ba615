<script setup lang="ts">
import { computed } from 'vue'
import type { Mood } from './mood'

const props = defineProps<{ mood: Mood }>()

const LINES: Record<Mood, { brows: string; mouth: string }> = {
  happy: { brows: 'M-15-9q4-3 8-1M15-9q-4-3-8-1', mouth: 'M-6 9q6 2 12 0c0 9-12 9-12 0z' },
  calm: { brows: 'M-15-9q4-2 8-1M15-9q-4-2-8-1', mouth: 'M-6 10q6 6 12 0' },
  unsure: { brows: 'M-15-8h8M15-10q-4-4-8-1', mouth: 'M-4 13l9-2' },
  worried: { brows: 'M-15-7q5 0 8-4M15-7q-5 0-8-4', mouth: 'M-6 14q2-3 4-1t4 0t4 1' },
  alarmed: { brows: 'M-16-9q5 0 8-4M16-9q-5 0-8-4', mouth: 'M-3.5 13a3.5 4 0 1 0 7 0a3.5 4 0 1 0-7 0z' },
  sheepish: { brows: 'M-15-8q5 0 8-3M15-8q-5 0-8-3', mouth: 'M-6 12q7 5 13-2M5.5 8.5l3 2.5' },
  joyful: { brows: 'M-15-9q4-3 8-1M15-9q-4-3-8-1', mouth: 'M-8 8q8 2 16 0c0 13-16 13-16 0z' },
}

const lines = computed(() => LINES[props.mood])
const mouthIsOpen = computed(() => lines.value.mouth.endsWith('z'))
const flustered = computed(() => props.mood === 'alarmed' || props.mood === 'sheepish')
</script>

<template>
  <g fill="none" stroke="var(--pencil)" stroke-width="2">
    <g fill="#ff7d7d" :opacity="mood === 'sheepish' ? 0.7 : 0.4" stroke="none">
      <ellipse v-for="x in [-18, 18]" :key="x" :cx="x" cy="8" rx="5" ry="3.5" />
    </g>
    <path :d="lines.brows" stroke-width="1.6" />
    <path v-if="mood === 'joyful'" d="M-15 1q4-7 8 0M15 1q-4-7-8 0" stroke-width="2.4" />
    <g
      v-for="x in [-11, 11]"
      v-else
      :key="x"
      :transform="`translate(${x} 0) scale(${mood === 'alarmed' ? 1.2 : 1})`"
    >
      <path v-if="mood === 'sheepish' && x < 0" d="M-4-2.5L3 .5-4 3" stroke-width="2.2" />
      <g v-else stroke="none"
        ><ellipse rx="3.4" ry="4" fill="var(--pencil)" /><circle cx="1.1" cy="-1.4" r="1.3" fill="#fff" /></g
    ></g>
    <path :d="lines.mouth" :fill="mouthIsOpen ? 'var(--pencil)' : 'none'" />
    <path v-if="mood === 'joyful'" d="M-4.5 15.5q4.5-5 9 0q-4.5 4-9 0" fill="var(--coral)" stroke="none" />
    <path v-if="mood === 'happy'" d="M-3.5 14q3.5-3.5 7 0q-3.5 3-7 0" fill="var(--coral)" stroke="none" />
    <path
      v-if="flustered"
      d="M25-16q7 9 3 11.5q-3 1.5-5.5-.5q-2.5-3 2.5-11"
      fill="#7fd0ff"
      stroke="#fff"
      stroke-width="1"
    />
  </g>
</template>
