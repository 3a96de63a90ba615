<script setup lang="ts">
import { computed } from 'vue'
import type { Period } from '../../shared/stats'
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
    <polyline :points="points.map(({ x, y }) => `${x},${y}`).join(' ')" />
    <g v-for="({ x, y, text }, index) in points" :key="index">
      <circle :cx="x" :cy="y" r="4" />
      <text :x="x" :y="y - 9" font-size="10">{{ text }}</text>
    </g>
    <text v-if="periods[0]" y="125" text-anchor="start" class="muted">{{ date(periods[0].from) }}</text>
    <text v-for="{ to } in periods.slice(-1)" :key="to" x="360" y="125" text-anchor="end" class="muted">{{
      date(to)
    }}</text>
  </ChartFrame>
</template>

<style scoped>
polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2.5;
  stroke-linejoin: round;
}
</style>
