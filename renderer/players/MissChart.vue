<script setup lang="ts">
import { computed } from 'vue'
import { number, t } from '../i18n'
import ChartFrame from './ChartFrame.vue'

const FEWEST_BARS = 8
const MOST_LABELLED_BARS = 12

const { counts } = defineProps<{ counts: number[] }>()
const length = computed(() => Math.max(FEWEST_BARS, counts.length))
const step = computed(() => 360 / length.value)
const bars = computed(() =>
  Array.from({ length: length.value }, (_, misses) => {
    const count = counts[misses] ?? 0
    return { misses, count, x: (misses + 0.5) * step.value, height: (90 * count) / Math.max(...counts) }
  }),
)
</script>

<template>
  <ChartFrame
    :title="t('stats.missChart')"
    :columns="[t('history.misses'), t('stats.rounds')]"
    :rows="counts.map((count, misses) => [number(misses), number(count)])"
  >
    <g v-for="{ misses, count, x, height } in bars" :key="misses">
      <rect :x="x - step * 0.35" :y="110 - height" :width="step * 0.7" :height="height" rx="3" />
      <text v-if="count > 0 && length <= MOST_LABELLED_BARS" :x="x" :y="106 - height">{{
        number(count)
      }}</text>
      <text v-if="misses % Math.ceil(length / 20) === 0" :x="x" y="125" class="muted">{{ misses }}</text>
    </g>
  </ChartFrame>
</template>
