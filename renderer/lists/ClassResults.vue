<script setup lang="ts">
import { computed } from 'vue'
import type { ClassGrid } from '../../shared/practice/class-grid'
import { typedText, WORD_STATES, type Standing } from '../../shared/practice/standing'
import { number, t } from '../i18n'
import StateMark from '../practice/StateMark.vue'
import { useSession } from '../state/useSession'

const MOST_NAMED = 6
/** With more words than this, their headings are turned on end. */
const MOST_UPRIGHT = 6

const { grid } = defineProps<{
  grid: ClassGrid
  words: string[]
  total: number
  language: string
  caption?: string
}>()
const emit = defineEmits<{ open: [playerId: string] }>()
const session = useSession()

const absent = computed(() => {
  const names = grid.rows.filter((row) => !row.hasPlayed).map((row) => session.nameOf(row.playerId))
  return names.length > MOST_NAMED ? t('class.playerCount', { n: names.length }) : names.join(', ')
})
const describe = (standing: Standing): string =>
  [t(`states.${standing.state}`), typedText(standing)].filter(Boolean).join(': ')
</script>

<template>
  <div class="results" :style="{ '--rows': grid.rows.length, '--columns': words.length }">
    <div class="row findings small">
      <p v-if="grid.hardest.length > 0">
        <b>{{ t('class.hardest') }}</b> <bdi :lang="language">{{ grid.hardest.join(', ') }}</bdi>
      </p>
      <p v-if="absent">
        <b>{{ t('class.absent') }}</b> {{ absent }}
      </p>
      <p v-if="caption" class="muted">{{ caption }}</p>
      <ul class="row muted">
        <li v-for="state in WORD_STATES" :key="state">
          <StateMark :state="state" /> {{ t(`states.${state}`) }}
        </li>
      </ul>
    </div>
    <div class="sheet">
      <table :class="{ narrow: words.length > MOST_UPRIGHT }" :aria-label="t('class.results')">
        <thead>
          <tr>
            <th scope="col">{{ t('history.player') }}</th>
            <th
              v-for="word in words"
              :key="word"
              scope="col"
              class="word"
              :class="{ hard: grid.hardest.includes(word) }"
              :title="word"
            >
              <span class="truncate" :lang="language">{{ word }}</span>
            </th>
            <th scope="col" class="numeric">{{ t('states.right') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="{ playerId, hasPlayed, known, standing } in grid.rows"
            :key="playerId"
            @click="emit('open', playerId)"
          >
            <th scope="row">
              <button class="link truncate" :value="playerId" :title="session.nameOf(playerId)">
                {{ session.nameOf(playerId) }}
              </button>
            </th>
            <td v-if="!hasPlayed" class="absent muted" :colspan="words.length + 1">{{ t('states.new') }}</td>
            <template v-else>
              <td
                v-for="word in words"
                :key="word"
                :class="standing(word).state"
                :title="`${word} · ${describe(standing(word))}`"
              >
                <StateMark :state="standing(word).state" /><span class="unseen">{{
                  describe(standing(word))
                }}</span>
              </td>
              <td class="numeric">{{ number(known) }}/{{ number(total) }}</td>
            </template>
          </tr>
        </tbody>
        <tfoot v-if="grid.hardest.length > 0">
          <tr>
            <th scope="row">{{ t('states.practise') }}</th>
            <td v-for="word in words" :key="word" :class="{ hard: grid.hardest.includes(word) }">
              {{ grid.stuckOn(word) || '' }}
            </td>
            <td />
          </tr>
        </tfoot>
      </table>
    </div>
  </div>
</template>

<style scoped>
.results {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  min-height: 12rem;
}
.findings {
  gap: 0 var(--space-8);
}
ul {
  gap: 0 var(--space-7);
  margin-inline-start: auto;
}

@media screen and (min-aspect-ratio: 17/10) and (width > 1500px) {
  .results {
    flex-direction: row-reverse;
    gap: var(--space-8);
  }
  .findings,
  ul {
    display: grid;
    align-content: start;
    width: 11rem;
    gap: var(--space-5);
  }
}

/* Rows share the height that there is, down to the smallest that a finger can hit. */
.sheet {
  container-type: size;
  flex: 1;
}
table {
  --row: clamp(24px, (100cqh - 6.8em) / (var(--rows) + 1), 2.6rem);
  min-width: calc(12em + var(--columns) * 1.6em);
  font-size: clamp(14px, 2.1cqh, 1rem);
  line-height: 1.1;
  table-layout: fixed;
}
th,
td {
  position: relative;
  height: var(--row);
  padding: 0;
  text-align: center;
  white-space: nowrap;
}
tr > :first-child {
  width: 9.5em;
  padding-inline: 0.6em 0.2em;
  text-align: start;
}
.numeric {
  width: 5em;
  padding-inline-end: 0.6em;
  text-align: end;
}
thead th {
  position: sticky;
  padding-block: 0.3em;
  font-size: 1em;
  vertical-align: bottom;
}
.word span {
  display: inline-block;
  max-width: 100%;
  max-height: 6em;
  color: var(--ink);
  font-weight: 600;
  line-height: 1.3;
  vertical-align: bottom;
}
.narrow .word span {
  writing-mode: sideways-lr;
}
.link {
  display: block;
  min-height: var(--row);
  outline-offset: -3px;
}
td.practise {
  background: var(--miss-soft);
}
td.learned {
  background: var(--hit-soft);
}
td.absent {
  padding-inline: 0.6em;
  font-style: italic;
  text-align: start;
}
tfoot :is(th, td) {
  position: sticky;
  bottom: 0;
  background: var(--sunken);
  font-weight: 700;
}
tr .hard,
.hard span {
  background: var(--sun-soft);
  font-weight: 900;
  text-decoration: underline;
}

@media print {
  .sheet {
    container-type: normal;
    overflow: visible;
  }
  table {
    --row: 1.55em;
    min-width: 0;
    font-size: min(10pt, 100vh / (var(--rows) + 18) / 1.55, 100vw / (15 + var(--columns) * 1.4));
    print-color-adjust: exact;
  }
  .results {
    display: block;
  }
  tr > :first-child {
    width: 13em;
  }
  .word span {
    max-height: 12em;
  }
}
</style>
