<script setup lang="ts">
import type { WordState } from '../../shared/practice/standing'

defineProps<{ state: WordState }>()
// Shapes drawn here, so that 600 of them are cheap and they print without colour.
const PATHS = {
  new: 'M8 8h.01',
  practise: 'M4.5 4.5l7 7m0-7-7 7',
  right: 'm3.5 8.5 3 3 6-7',
  learned: 'm8 2.5 1.7 3.6 3.8.5-2.8 2.6.7 3.8L8 11.1 4.6 13l.7-3.8-2.8-2.6 3.8-.5z',
}
</script>

<template>
  <svg viewBox="0 0 16 16" :class="state" aria-hidden="true"><path :d="PATHS[state]" /></svg>
</template>

<style scoped>
svg {
  width: 1.2em;
  height: 1.2em;
  color: var(--hit);
  vertical-align: -0.22em;
  fill: none;
  stroke: currentColor;
  stroke-width: 2.2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.new {
  color: var(--edge);
}
.practise {
  color: var(--miss);
}
.learned {
  fill: currentColor;
  stroke-width: 1;
}
</style>
