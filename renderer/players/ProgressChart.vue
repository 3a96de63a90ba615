<script setup lang="ts">
import { computed } from 'vue'
import type { Period } from '../../shared/history/stats'
import { date, number, t } from '../i18n'
import { FIGURES, figureText } from './figures'

const { periods, figure } = defineProps<{ periods: Period[]; figure: 'winRate' | 'guessesPerWin' }>()

/** In hundredths of the plot. A period without a win has no number of guesses. */
const points = computed(() => {
  const measured = periods.filter((period) => FIGURES[figure](period) !== undefined)
  const valueOf = (period: Period) => FIGURES[figure](period) ?? 0
  const top = figure === 'winRate' ? 1 : Math.max(...measured.map(valueOf))
  return measured.map((period, index) => ({
    period,
    x: ((index + 0.5) * 100) / measured.length,
    y: 100 - (76 * valueOf(period)) / top,
    text: figureText(figure, period),
  }))
})
const line = computed(() => points.value.map(({ x, y }) => `${x},${y}`).join(' '))

const daysOf = (...times: (string | undefined)[]) => [
  ...new Set(times.flatMap((time) => (time ? date(time) : []))),
]
</script>

<template>
  <!-- One point is no progress. -->
  <figure v-if="points.length > 1">
    <figcaption class="caption">{{ t(`stats.over.${figure}`) }}</figcaption>
    <!-- Only the line is stretched, so that the text keeps its size in any window. -->
    <svg class="plot" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon :points="`${points[0]?.x},100 ${line} ${points.at(-1)?.x},100`" />
        <polyline :points="line" />
      </svg>
      <g v-for="({ x, y, text }, index) in points" :key="index">
        <circle :cx="`${x}%`" :cy="`${y}%`" r="0.25em" />
        <text v-if="index === 0 || index === points.length - 1" :x="`${x}%`" :y="`${y}%`" dy="-0.7em">
          {{ text }}
        </text>
      </g>
    </svg>
    <p class="days muted" aria-hidden="true">
      <span v-for="day in daysOf(points[0]?.period.from, points.at(-1)?.period.to)" :key="day">{{
        day
      }}</span>
    </p>
    <details>
      <summary class="muted small">{{ t('stats.asTable') }}</summary>
      <table class="small" :aria-label="t(`stats.over.${figure}`)">
        <thead>
          <tr>
            <th scope="col">{{ t('history.endedAt') }}</th>
            <th scope="col">{{ t('stats.rounds') }}</th>
            <th scope="col">{{ t(`stats.${figure}`) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ period, text }, index) in points" :key="index">
            <td>{{ daysOf(period.from, period.to).join(' – ') }}</td>
            <td>{{ number(period.rounds) }}</td>
            <td>{{ text }}</td>
          </tr>
        </tbody>
      </table>
    </details>
  </figure>
</template>

<style scoped>
figure {
  margin-bottom: calc(-1 * var(--space-7));
}
.plot {
  display: block;
  width: 100%;
  height: 6rem;
  overflow: visible;
  border-bottom: 1px solid var(--edge);
  fill: var(--accent);
  font-size: var(--text-xs);
  font-weight: 700;
  text-anchor: middle;
}
.plot svg {
  overflow: visible;
}
text {
  fill: currentColor;
}
polygon {
  fill: var(--accent-soft);
}
polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 0.15rem;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.days {
  display: flex;
  justify-content: space-between;
  padding-top: var(--space-2);
  font-size: var(--text-xs);
}
.days :only-child {
  margin-inline: auto;
}
td {
  overflow-wrap: normal;
}
thead th {
  position: static;
}
</style>
