<script setup lang="ts">
import { computed } from 'vue'
import type { Period } from '../../shared/history/stats'
import { date, number, t } from '../i18n'
import ChartFrame from './ChartFrame.vue'
import { FIGURES, figureText } from './figures'

const { periods, figure } = defineProps<{ periods: Period[]; figure: 'winRate' | 'averageGuesses' }>()

const points = computed(() => {
  const values = periods.map((period) => FIGURES[figure](period) ?? 0)
  const top = figure === 'winRate' ? 1 : Math.max(1, ...values)
  return periods.map((period, index) => ({
    x: ((index + 0.5) * 360) / periods.length,
    y: 110 - (88 * (values[index] ?? 0)) / top,
    text: figureText(figure, period),
  }))
})

const line = computed(() => points.value.map(({ x, y }) => `${x},${y}`).join(' '))
const ends = computed(() => [
  ...new Set([periods[0]?.from, periods.at(-1)?.to].flatMap((time) => (time ? [date(time)] : []))),
])

const span = ({ from, to }: Period): string => [...new Set([date(from), date(to)])].join(' – ')
const rows = computed(() =>
  periods.map((period) => [span(period), number(period.rounds), figureText(figure, period)]),
)
</script>

<template>
  <ChartFrame
    :title="t(`stats.over.${figure}`)"
    :columns="[t('history.endedAt'), t('stats.rounds'), t(`stats.${figure}`)]"
    :rows="rows"
  >
    <polygon :points="`${points[0]?.x},110 ${line} ${points.at(-1)?.x},110`" />
    <polyline :points="line" />
    <g v-for="({ x, y, text }, index) in points" :key="index">
      <circle :cx="x" :cy="y" r="4" />
      <text :x="x" :y="y - 9" font-size="10">{{ text }}</text>
    </g>
    <template v-if="ends.length > 1">
      <text y="125" text-anchor="start" class="muted">{{ ends[0] }}</text>
      <text x="360" y="125" text-anchor="end" class="muted">{{ ends[1] }}</text>
    </template>
    <text v-else x="180" y="125" class="muted">{{ ends[0] }}</text>
  </ChartFrame>
</template>

<style scoped>
polygon {
  fill: var(--accent-soft);
}
polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2.5;
  stroke-linejoin: round;
}
</style>
