<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { groupBy } from '../../shared/collections'
import { searchable } from '../../shared/language/text'
import type { TaskSummary } from '../../shared/tasks/task'
import { nameOrder } from '../../shared/players/order'
import { dayOf } from '../../shared/tasks/days'
import { api } from '../api'
import { languageName, locale, t } from '../i18n'
import { useSession } from '../state/useSession'
import { daysText } from '../tasks/wording'
import { useLoaded } from '../ui/composables'
import { listsByTime, type PlacedList } from './list-order'

const MOST_WITHOUT_SEARCH = 6
const PAUSE_MS = 150

const { tasks, whoOf } = defineProps<{ tasks: TaskSummary[]; whoOf: (task: TaskSummary) => string }>()
const emit = defineEmits<{ open: [listId: string] }>()
const session = useSession()

const typed = shallowRef('')
const sought = refDebounced(typed, PAUSE_MS)
/** With the text that they are for, so that names and words are matched in one step. */
const withWord = useLoaded(async () => {
  const text = sought.value.trim()
  return { text, ids: text ? await api.findLists(text) : [] }
})

const found = computed(() => {
  const { text = '', ids = [] } = withWord.value ?? {}
  const terms = searchable(text).split(' ').filter(Boolean)
  const byList = groupBy(text ? tasks : [], ({ listId }) => listId)
  return session.data.lists.filter(({ id, name }) => {
    const label = searchable([name, ...(byList.get(id) ?? []).map(whoOf)].join(' '))
    return ids.includes(id) || terms.every((term) => label.includes(term))
  })
})
const sections = computed(() => listsByTime(found.value, tasks, dayOf(new Date()), nameOrder(locale.value)))

function setText({ tasks }: PlacedList): string {
  const [first, last] = [tasks[0], tasks.at(-1)]
  if (!first || !last) return ''
  return `${[...new Set(tasks.map(whoOf))].join(', ')} · ${daysText({ from: first.from, due: last.due })}`
}
</script>

<template>
  <input
    v-if="session.data.lists.length > MOST_WITHOUT_SEARCH"
    v-model="typed"
    type="search"
    maxlength="200"
    spellcheck="false"
    :aria-label="t('lists.search')"
    :placeholder="t('lists.search')"
  />
  <p v-if="found.length === 0" class="muted" role="status">{{ t('lists.noneFound') }}</p>
  <section v-for="{ time, lists } in sections" :key="time" :class="time">
    <h3 v-if="tasks.length > 0" class="muted">{{ t(`assign.${time}`) }}</h3>
    <ul>
      <li v-for="list in lists" :key="list.id">
        <button class="card" @click="emit('open', list.id)">
          <b>{{ list.name }}</b>
          <span>
            <span v-if="list.tasks.length > 0" class="small set">{{ setText(list) }}</span>
            <span class="muted small"
              >{{ languageName(list.language) }} · {{ t('lists.entries', { n: list.entries }) }}</span
            >
          </span>
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
input {
  flex: none;
  max-width: 24rem;
}
h3 {
  margin-bottom: var(--space-4);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
  gap: var(--space-6);
}
.card {
  display: grid;
  align-content: space-between;
  gap: var(--space-3);
  width: 100%;
  height: 100%;
  text-align: start;
  overflow-wrap: anywhere;
}
.now .card {
  background: var(--sun-soft);
}
.card:hover {
  border-color: var(--accent);
  box-shadow: var(--shadow);
}
b {
  color: var(--accent);
  font-size: var(--text-l);
  line-height: 1.2;
  font-weight: 800;
}
.set {
  display: block;
  font-weight: 700;
}
</style>
