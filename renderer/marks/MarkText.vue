<script setup lang="ts">
import type { Mark } from '../../shared/marks/attempts'
import { isLow, missingSign, missingText, notesOf, scoreText } from './wording'

/** A `brief` one has only a sign where there is no mark. */
defineProps<{ mark?: Mark; isPast: boolean; brief?: boolean }>()
</script>

<template>
  <span v-if="mark">
    <b :class="{ low: isLow(mark) }">{{ scoreText(mark) }}</b>
    <span v-for="note in notesOf(mark)" :key="note" class="remark">{{ ` ${note}` }}</span>
  </span>
  <span v-else-if="brief" class="muted" role="img" :aria-label="missingText(isPast)">{{
    missingSign(isPast)
  }}</span>
  <span v-else class="remark">{{ missingText(isPast) }}</span>
</template>

<style scoped>
b {
  padding-inline: var(--space-2);
  border-radius: calc(var(--radius) / 2);
  white-space: nowrap;
}
.low {
  color: var(--miss);
  background: var(--miss-soft);
}
.remark {
  color: var(--muted);
  font-size: var(--text-xs);
  font-style: italic;
  overflow-wrap: normal;
}
</style>
