<script setup lang="ts">
import { Check, ClipboardPen, Pencil, Repeat } from '@lucide/vue'
import { computed, type Component } from 'vue'
import type { RoundRequest } from '../../shared/api'
import type { GameId } from '../../shared/games'
import type { OwnTask, Work } from '../../shared/marks/pages'
import { t, weekdayAndDay } from '../i18n'

interface Row {
  icon: Component
  name: string
  facts: string
  isDone: boolean
  /** How it went, or why it has to wait. */
  state?: string
  action?: { label: string; game: GameId; request: RoundRequest }
}

const { work, today } = defineProps<{ work: Work; today: string }>()
const emit = defineEmits<{ start: [game: GameId, request: RoundRequest] }>()

function dueText(due: string): string {
  if (due === today) return t('work.dueToday')
  return t(due < today ? 'work.wasDue' : 'work.due', { day: weekdayAndDay(due) })
}

function rowOf({ id, listId, name, game, isTest, due, words, answered, mark }: OwnTask): Row {
  const waitsForTest = !isTest && work.listsUnderTest.includes(listId)
  const isBegun = answered !== undefined
  const size = isBegun ? t('work.answered', { answered, of: words }) : t('deck.holds.words', { n: words })
  const label = t(isBegun ? 'daily.goOn' : mark ? 'work.again' : 'work.start')
  return {
    icon: isTest ? ClipboardPen : Pencil,
    name,
    facts: [t(isTest ? 'assign.test' : `tabs.${game}`), size, due && !mark && dueText(due)]
      .filter(Boolean)
      .join(' · '),
    isDone: Boolean(mark),
    state: mark
      ? t('work.done', { right: mark.right, of: mark.of })
      : waitsForTest
        ? t('work.afterTest')
        : undefined,
    action: waitsForTest ? undefined : { label, game, request: { kind: 'task', id } },
  }
}

function revisionRow({ words, left }: Work['revision']): Row {
  const label = t(left < words ? 'daily.goOn' : 'work.start')
  return {
    icon: Repeat,
    name: t('work.revision'),
    facts: t('work.revisionText', { n: words }),
    isDone: left === 0,
    ...(left === 0
      ? { state: t('work.revised') }
      : { action: { label, game: 'spell', request: { kind: 'revision' } } }),
  }
}

/** A test that is begun or due today comes first. What was missed, or has no day, does not hold up this week's work. */
function rankOf({ isTest, answered, due }: OwnTask): number {
  if (isTest && (answered !== undefined || due === today)) return 0
  return due === undefined ? 3 : due < today ? 2 : 1
}

const rows = computed(() =>
  [
    ...work.tasks.toSorted((a, b) => rankOf(a) - rankOf(b)).map(rowOf),
    ...(work.revision.words > 0 ? [revisionRow(work.revision)] : []),
  ].sort((a, b) => Number(a.isDone) - Number(b.isDone)),
)
</script>

<template>
  <section v-if="rows.length > 0" aria-labelledby="own-work">
    <h3 id="own-work">{{ t('work.title') }}</h3>
    <ul>
      <li
        v-for="({ icon, name, facts, isDone, state, action }, at) in rows"
        :key="at"
        :class="{ done: isDone }"
      >
        <component :is="isDone ? Check : icon" class="icon" />
        <p :id="`work-${at}`" class="grow">
          <b>{{ name }}</b> <span class="muted small">{{ facts }}</span>
        </p>
        <b v-if="state" class="state small">{{ state }}</b>
        <button
          v-if="action"
          type="button"
          class="button"
          :class="isDone ? 'quiet' : { unplayed: true, primary: at === 0 }"
          :aria-describedby="`work-${at}`"
          @click="emit('start', action.game, action.request)"
        >
          {{ action.label }}
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  gap: var(--space-3);
  margin-top: var(--space-4);
}
li {
  display: flex;
  align-items: center;
  gap: var(--space-6);
  min-height: calc(var(--target) + 2 * var(--space-3));
  padding: var(--space-3) var(--space-3) var(--space-3) var(--space-7);
  border-radius: var(--radius);
  background: var(--sun-soft);
  overflow-wrap: anywhere;
}
.done {
  background: var(--hit-soft);
}
.done :is(.icon, .state) {
  color: var(--hit);
}
.grow b {
  margin-inline-end: var(--space-3);
}
.state:last-child {
  padding-inline-end: var(--space-5);
}
.button {
  min-width: 6rem;
}
</style>
