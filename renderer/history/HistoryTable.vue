<script setup lang="ts">
import { Check, Flag, X } from '@lucide/vue'
import { computedWithControl, useElementSize } from '@vueuse/core'
import { storeToRefs } from 'pinia'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { SORT_KEYS } from '../../shared/choices'
import { GAME_IDS, GAMES } from '../../shared/games'
import type { HistoryFilter } from '../../shared/history/query'
import { sidesOf, type RoundSummary } from '../../shared/history/summary'
import { date, number, t } from '../i18n'
import { sideName, sidesText } from '../play/match-wording'
import SortHeader from '../ui/SortHeader.vue'
import { useHistoryPages } from './useHistoryPages'
import { useHistoryQuery } from './useHistoryQuery'

const ROW_REM = 2.75
const SPARE_ROWS = 8
const ICONS = { won: Check, lost: X, 'given-up': Flag }

const { filter } = defineProps<{ filter: HistoryFilter; isFiltered: boolean }>()
const emit = defineEmits<{ open: [roundId: string] }>()
const sheet = useTemplateRef('sheet')
const size = useElementSize(sheet)
const scrollTop = shallowRef(0)

const { sort } = storeToRefs(useHistoryQuery())
const gameOrder = computed(() => GAME_IDS.toSorted((a, b) => t(`tabs.${a}`).localeCompare(t(`tabs.${b}`))))
const query = computed(() => ({ filter, sort: { ...sort.value, gameOrder: gameOrder.value } }))

function scrollToTop(): void {
  scrollTop.value = 0
  sheet.value?.scrollTo(0, 0)
}
watch(query, scrollToTop, { flush: 'sync' })

// The rem follows the window, so it is read again whenever the size changes.
const rowHeight = computedWithControl([size.width, size.height], () =>
  Math.ceil(ROW_REM * parseFloat(getComputedStyle(document.documentElement).fontSize)),
)
const range = computed(() => ({
  first: Math.max(0, Math.floor(scrollTop.value / rowHeight.value) - SPARE_ROWS),
  count: Math.ceil(size.height.value / rowHeight.value) + 2 * SPARE_ROWS,
}))
const { summary, roundAt } = useHistoryPages(query, range)
const total = computed(() => summary.value?.total ?? 0)

const rows = computed(() => {
  const { first, count } = range.value
  const length = Math.max(0, Math.min(count, total.value - first))
  return Array.from({ length }, (_, offset) => ({ index: first + offset, round: roundAt(first + offset) }))
})

/** For a match's round, the side that finished it. */
function playerText(round: RoundSummary): string {
  const side = round.sides ? round.finisher : 0
  return side === undefined ? t('match.nobody') : sideName(sidesOf(round)[side])
}

/** Four scores fit their column only without spaces. */
const scoreOf = ({ matchScores = [] }: RoundSummary): string =>
  t('match.finalScore', { scores: matchScores.map(number).join(matchScores.length > 2 ? ':' : ' : ') })

const helpOf = ({ hints, clueUsed }: RoundSummary): string =>
  [hints > 0 && t('history.hints', { n: hints }), clueUsed && t('round.clue')].filter(Boolean).join(', ')
</script>

<template>
  <div ref="sheet" class="sheet" @scroll.passive="scrollTop = sheet?.scrollTop ?? 0">
    <slot v-if="summary?.total === 0" name="empty" />
    <table
      v-else-if="summary"
      :aria-label="t('history.table')"
      :aria-rowcount="total + 1"
      :style="{ '--row': `${rowHeight}px` }"
    >
      <thead>
        <tr aria-rowindex="1">
          <SortHeader
            v-for="key in SORT_KEYS"
            :key="key"
            v-model="sort"
            :class="key"
            :column="key"
            :label="t(`history.${key}`)"
            :alphabetical="['player', 'game', 'secret'].includes(key)"
            :numeric="key === 'guessCount' || key === 'misses'"
          />
        </tr>
      </thead>
      <tbody :style="{ '--above': range.first, '--below': Math.max(0, total - range.first - rows.length) }">
        <tr
          v-for="{ index, round } in rows"
          :key="index"
          :aria-rowindex="index + 2"
          @click="round && emit('open', round.id)"
        >
          <template v-if="round">
            <td class="small when">
              <span>{{ date(round.endedAt) }}</span>
              <span class="muted">{{ date(round.endedAt, { timeStyle: 'short' }) }}</span>
            </td>
            <td :title="sidesText(sidesOf(round))">
              {{ playerText(round) }}
              <span v-if="round.sides" class="muted help truncate">{{ sidesText(round.sides) }}</span>
            </td>
            <td :title="t(`tabs.${round.game}`)">{{ t(`tabs.${round.game}`) }}</td>
            <td>
              <button class="link truncate" :lang="round.language" :title="round.secret">
                {{ round.secret }}
              </button>
              <span v-if="round.matchScores" class="muted help truncate" :title="scoreOf(round)">{{
                scoreOf(round)
              }}</span>
            </td>
            <td>
              <span class="result" :class="round.result"
                ><component :is="ICONS[round.result]" /><span class="truncate">{{
                  t(`results.${round.result}`)
                }}</span></span
              >
              <span v-if="helpOf(round)" class="muted help truncate">{{ helpOf(round) }}</span>
            </td>
            <td class="numeric">{{ round.guessCount }}</td>
            <td class="numeric">{{ GAMES[round.game].losingMiss ? round.misses : '–' }}</td>
          </template>
          <td v-else :colspan="SORT_KEYS.length" />
        </tr>
      </tbody>
    </table>
  </div>
  <p v-if="summary?.total" class="muted small" role="status">
    {{ t('history.rounds', { n: total }) }}
    <template v-for="(count, result) in summary.results" :key="result">
      · {{ t(`results.${result}`) }}: {{ number(count) }}</template
    >
    <b v-if="isFiltered"> · {{ t('history.exportsPart') }}</b>
  </p>
</template>

<style scoped>
.sheet {
  display: grid;
  flex: 1 1 0;
  align-items: start;
  min-height: 13rem;
  overflow-anchor: none;
  scroll-padding-top: 3rem;
}
table {
  min-width: 46rem;
  table-layout: fixed;
}
th.endedAt {
  width: 16%;
}
th.player {
  width: 14%;
}
th.game {
  width: 13%;
}
th.result {
  width: 8rem;
}
th:is(.guessCount, .misses) {
  width: 5.4rem;
}
.when span {
  display: block;
}

/* These two stand in for the rows that are out of view. */
tbody::before,
tbody::after {
  display: block;
  content: '';
}
tbody::before {
  height: calc(var(--above) * var(--row));
}
tbody::after {
  height: calc(var(--below) * var(--row));
}

tbody tr {
  height: var(--row);
}
td {
  padding: 0 var(--space-2) 0 var(--space-6);
  overflow: hidden;
  line-height: 1.15;
  text-overflow: ellipsis;
  white-space: nowrap;
}
td.numeric {
  padding-inline-end: var(--space-6);
}
.link {
  display: block;
  outline-offset: -3px;
}

.link:has(+ .help) {
  min-height: 1.5rem;
}

span.result {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-weight: 700;
}
.won {
  color: var(--hit);
}
.lost {
  color: var(--miss);
}
.help {
  display: block;
  font-size: var(--text-xs);
}
</style>
