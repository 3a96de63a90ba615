<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Today } from '../../shared/api'
import { groupBy } from '../../shared/collections'
import { calendarDay, date, firstWeekday, t } from '../i18n'
import { moveFocus, useTabStop } from '../ui/arrow-keys'
import IconButton from '../ui/IconButton.vue'
import { blanksBefore, daysIn, monthAfter, monthOf } from './month'

const { today } = defineProps<{ today: Today }>()
const chosen = defineModel<string>({ required: true })

const month = shallowRef(monthOf(chosen.value))
const days = computed(() => daysIn(month.value))
const blanks = computed(() => blanksBefore(month.value, firstWeekday()))
const weekdays = computed(() =>
  days.value
    .slice(7 - blanks.value, 14 - blanks.value)
    .map((day) => date(day, { weekday: 'narrow', timeZone: 'UTC' })),
)
const isLatest = computed(() => month.value >= monthOf(today.day))

const playedOn = computed(() =>
  groupBy(
    today.series.flatMap(({ played }) => played),
    ({ day }) => day,
  ),
)
const isOpenOn = (day: string): boolean => today.series.some(({ openDay }) => openDay === day)
const labelOf = (day: string): string =>
  [
    calendarDay(day),
    t('daily.played', { n: playedOn.value.get(day)?.length ?? 0 }),
    isOpenOn(day) && t('daily.goOn'),
  ]
    .filter(Boolean)
    .join(', ')

const { tabIndexOf, visit } = useTabStop(() =>
  days.value
    .filter((day) => day <= today.day)
    .sort((a, b) => Number(b === chosen.value) - Number(a === chosen.value)),
)
</script>

<template>
  <section class="calendar" :aria-label="t('daily.calendar')">
    <div class="month">
      <IconButton
        :icon="ChevronLeft"
        class="quiet"
        :label="t('daily.earlierMonth')"
        @click="month = monthAfter(month, -1)"
      />
      <h3 aria-live="polite">
        {{ date(`${month}-01`, { month: 'long', year: 'numeric', timeZone: 'UTC' }) }}
      </h3>
      <!-- It keeps the focus at the last month, which a disabled button would drop. -->
      <IconButton
        :icon="ChevronRight"
        class="quiet"
        :label="t('daily.laterMonth')"
        :aria-disabled="isLatest"
        @click="month = monthAfter(month, Number(!isLatest))"
      />
    </div>
    <div class="days" @keydown="moveFocus($event, 'grid', 'button:enabled')">
      <span v-for="(name, at) in weekdays" :key="at" class="caption" aria-hidden="true">{{ name }}</span>
      <button
        v-for="(day, at) in days"
        :key="day"
        type="button"
        :class="{ played: playedOn.has(day), open: isOpenOn(day) }"
        :style="at === 0 ? { gridColumn: blanks + 1 } : undefined"
        :disabled="day > today.day"
        :aria-label="labelOf(day)"
        :aria-pressed="day === chosen"
        :aria-current="day === today.day ? 'date' : undefined"
        :tabindex="tabIndexOf(day)"
        @focus="visit(day)"
        @click="chosen = day"
      >
        {{ at + 1 }}
        <span class="marks">
          <i v-for="{ id, result } in playedOn.get(day)" :key="id" :class="result" />
        </span>
      </button>
    </div>
  </section>
</template>

<style scoped>
.month {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
[aria-disabled='true'] {
  opacity: 0.45;
  cursor: default;
}
.days {
  display: grid;
  grid-template-columns: repeat(7, var(--target));
  gap: var(--space-1);
  text-align: center;
}
.days button {
  display: grid;
  align-content: center;
  height: var(--target);
  border: 2px solid transparent;
  border-radius: var(--radius);
  font-weight: 700;
  line-height: 1.3;
  outline-offset: -1px;
}
.days button:enabled:hover {
  background: var(--accent-soft);
}
.played {
  background: var(--hit-soft);
}
.days .open {
  border: 2px dashed var(--accent);
}
[aria-current] {
  color: var(--accent);
  text-decoration: underline;
}
.days [aria-pressed='true'] {
  border: 2px solid var(--accent);
}
.marks {
  display: flex;
  justify-content: center;
  height: 0.32rem;
}
/* A full dot for a puzzle that was won, and a ring for any other. */
i {
  width: 0.32rem;
  border: 1px solid var(--hit);
  border-radius: 50%;
}
i.won {
  background: var(--hit);
}
</style>
