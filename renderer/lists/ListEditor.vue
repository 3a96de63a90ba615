<script setup lang="ts">
import { ClipboardPaste, Plus, Trash2, Undo2 } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { ListDraft } from '../../shared/api'
import { searchable } from '../../shared/language/text'
import { afterEditing, keepsResults, replacedWord, type EditedEntry } from '../../shared/lists/corrections'
import { checkEntries, type WordList } from '../../shared/lists/list'
import { entryKey, type ListEntry } from '../../shared/lists/reading'
import { api } from '../api'
import { remarkText, t } from '../i18n'
import { useScreen } from '../state/useScreen'
import BaseDialog from '../ui/BaseDialog.vue'
import { useSubmit } from '../ui/composables'
import IconButton from '../ui/IconButton.vue'
import PageButtons from '../ui/PageButtons.vue'
import TextField from '../ui/TextField.vue'
import BusyBar from './BusyBar.vue'
import ImportDialog from './ImportDialog.vue'
import ListNaming from './ListNaming.vue'
import { useMayDiscard } from './may-discard'
import { once } from '../ui/double-clicks'

const PAGE = 50

const { list } = defineProps<{ list: WordList }>()
const emit = defineEmits<{ close: [] }>()
const { refusal, busy, submit } = useSubmit()
const screen = useScreen()
const rows = useTemplateRef('rows')

const name = shallowRef(list.name)
const language = shallowRef(list.language)
// Replaced whole at each change: a reactive array is slow to splice when the list is long.
const entries = shallowRef<EditedEntry[]>(list.entries)
const texts = computed(() => entries.value.map(({ text }) => text))
const start = shallowRef(0)
const pasting = shallowRef(false)

/** Whether the saved word is a real one decides what is suggested for its results. */
async function lookUp(saved: string): Promise<void> {
  const wasWord = await api.isWord(saved, language.value)
  entries.value = entries.value.map((row) => (row.saved === saved ? { ...row, wasWord } : row))
}

function edit(index: number, field: 'text' | 'clue', { target }: Event): void {
  const row = entries.value[index] ?? { text: '' }
  if (row.saved === undefined && row.text) lookUp(row.text).catch(screen.fail)
  entries.value = entries.value.with(index, {
    saved: row.text,
    ...row,
    [field]: (target as HTMLInputElement).value,
  })
}

function answer(index: number, { target }: Event): void {
  const row = entries.value[index]
  if (row)
    entries.value = entries.value.with(index, { ...row, keepsResults: (target as HTMLInputElement).checked })
}

async function show(index: number): Promise<Element | undefined> {
  start.value = index - (index % PAGE)
  await nextTick()
  return rows.value?.children[index % PAGE]
}

const goTo = async (index: number) => (await show(index))?.querySelector('input')?.focus()

const search = shallowRef('')
const found = shallowRef<ListEntry>()
watch(search, async (typed) => {
  const wanted = searchable(typed.trim())
  found.value = wanted ? entries.value.find(({ text }) => searchable(text).startsWith(wanted)) : undefined
  if (found.value) (await show(entries.value.indexOf(found.value)))?.scrollIntoView({ block: 'nearest' })
})
watch(start, () => rows.value?.scrollTo(0, 0))

function addAfter(index: number): void {
  entries.value = entries.value.toSpliced(index + 1, 0, { text: '' })
  void goTo(index + 1)
}

const removed = shallowRef<{ index: number; entry: EditedEntry }[]>([])
const news = shallowRef('')

function remove(index: number): void {
  const entry = entries.value[index]
  if (!entry) return
  entries.value = entries.value.toSpliced(index, 1)
  if (entry.text || entry.clue) {
    removed.value = [...removed.value, { index, entry }]
    news.value = t('lists.removed', { text: entry.text })
  }
  if (entries.value.length === 0) addAfter(-1)
  else void goTo(Math.min(index, entries.value.length - 1))
}

function undoRemove(): void {
  const last = removed.value.at(-1)
  if (!last) return
  removed.value = removed.value.slice(0, -1)
  const index = Math.min(last.index, entries.value.length)
  entries.value = entries.value.toSpliced(index, 0, last.entry)
  news.value = t('lists.restored', { text: last.entry.text })
  void goTo(index)
}

const severalLines = ({ clipboardData }: ClipboardEvent): string[] | undefined => {
  const lines =
    clipboardData
      ?.getData('text')
      .trim()
      .split(/\r\n?|\n/) ?? []
  return lines.length > 1 ? lines : undefined
}

/** Several lines, or a word and its clue from a spreadsheet, are read as a pasted list is. */
function pasteWords(index: number, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text') ?? ''
  if (!/[\r\n\t]/.test(text.trim())) return
  event.preventDefault()
  const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement
  const replaces = !entries.value[index]?.clue && selectionStart === 0 && selectionEnd === value.length
  void submit(async () => {
    const result = await api.readList(text, {})
    if (!result.ok) {
      refusal.value = remarkText(result.error)
      return
    }
    const { entries: read, skipped } = result.reading
    const end = index + 1
    const start = replaces && read.length > 0 ? index : end
    const added = read.map(({ text, clue }) => ({ text, clue }))
    entries.value = [...entries.value.slice(0, start), ...added, ...entries.value.slice(end)]
    const left = skipped
      .slice(0, 5)
      .map(({ text }) => text)
      .join(', ')
    news.value = `${t('lists.rowsAdded', { count: added.length })} ${left && t('lists.leftOut', { texts: left })}`
    await goTo(start + added.length - 1)
  })
}

/** A column of clues goes down the rows, if they have none yet. Otherwise it is one clue. */
function pasteClues(index: number, event: ClipboardEvent): void {
  const lines = severalLines(event)
  const rows = entries.value.slice(index, index + (lines?.length ?? 0))
  if (rows.length !== lines?.length || rows.some(({ clue }) => clue)) return
  event.preventDefault()
  entries.value = entries.value.map((row, at) =>
    rows[at - index] ? { ...row, clue: lines[at - index] } : row,
  )
}

async function addPasted(drafts: ListDraft[]): Promise<void> {
  // A word that is here already is added too: Save then names it, where dropping it would lose its clue unseen.
  const isSame = (a: ListEntry, b?: ListEntry) => b !== undefined && (!a.clue || a.clue === b.clue)
  const held = new Map(entries.value.map((entry) => [entryKey(entry.text, language.value), entry]))
  const added = drafts
    .flatMap((draft) => draft.entries)
    .filter((entry) => !isSame(entry, held.get(entryKey(entry.text, language.value))))
  entries.value = entries.value.concat(added)
  pasting.value = false
  await goTo(entries.value.length - 1)
}

const save = () =>
  submit(async () => {
    const checked = checkEntries(language.value, entries.value)
    const fault = checked.refused.find(({ index, text }) => text.trim() || entries.value[index]?.clue?.trim())
    if (fault) {
      refusal.value = `${t('lists.entryFault', { number: fault.index + 1, text: fault.text })} ${remarkText(fault.reason)}`
      return goTo(fault.index)
    }
    const written = afterEditing(
      entries.value.filter(({ text }) => text.trim()),
      language.value,
    )
    await api.saveList({
      id: list.id,
      name: name.value,
      language: language.value,
      entries: written,
      base: list,
    })
    screen.revision++
    emit('close')
  })

const mayDiscard = useMayDiscard(
  () => entries.value !== list.entries || name.value !== list.name || language.value !== list.language,
)

async function close(): Promise<void> {
  if (await mayDiscard()) emit('close')
}
</script>

<template>
  <BaseDialog :title="t('lists.editTitle')" :refusal="refusal" wide @close="close" @submit="save">
    <ListNaming v-model:name="name" v-model:language="language" :texts="texts">
      <TextField
        v-if="entries.length > PAGE"
        v-model="search"
        type="search"
        :label="t('history.search')"
        @keydown.enter.prevent="found && goTo(entries.indexOf(found))"
      />
    </ListNaming>
    <ol ref="rows">
      <li
        v-for="(entry, offset) in entries.slice(start, start + PAGE)"
        :key="offset"
        :class="{ found: entry === found }"
      >
        <input
          :value="entry.text"
          :aria-label="t('lists.wordNumber', { number: start + offset + 1 })"
          :placeholder="t('lists.word')"
          @input="edit(start + offset, 'text', $event)"
          dir="auto"
          @paste="pasteWords(start + offset, $event)"
          @keydown.enter.prevent="$event.isComposing || addAfter(start + offset)"
        />
        <input
          :value="entry.clue"
          :aria-label="t('lists.clueNumber', { number: start + offset + 1 })"
          :placeholder="t('round.clue')"
          @input="edit(start + offset, 'clue', $event)"
          dir="auto"
          @paste="pasteClues(start + offset, $event)"
          @keydown.enter.prevent="$event.isComposing || addAfter(start + offset)"
        />
        <IconButton
          :icon="Trash2"
          class="quiet"
          :label="t('lists.removeNumber', { number: start + offset + 1 })"
          @click="once($event, () => remove(start + offset))"
        />
        <label v-if="replacedWord(entry, language)" class="choice small results">
          <input type="checkbox" :checked="keepsResults(entry)" @change="answer(start + offset, $event)" />
          {{ t('lists.keepResults', { before: entry.saved ?? '', after: entry.text.trim() }) }}
        </label>
      </li>
    </ol>
    <div class="row news">
      <span class="grow small" role="status">{{ news }}</span>
      <button v-if="removed.length > 0" type="button" class="button quiet" @click="once($event, undoRemove)">
        <Undo2 />{{ t('lists.undoRemove') }}
      </button>
    </div>
    <template #actions>
      <button type="button" class="button" @click="addAfter(entries.length - 1)">
        <Plus />{{ t('lists.addWord') }}
      </button>
      <button type="button" class="button" @click="pasting = true">
        <ClipboardPaste />{{ t('lists.pasteMore') }}
      </button>
      <span class="grow" />
      <BusyBar v-if="busy" />
      <PageButtons v-model="start" :total="entries.length" :size="PAGE" />
      <button class="button primary">{{ t('app.save') }}</button>
    </template>
  </BaseDialog>
  <ImportDialog v-if="pasting" :into="{ language }" :save="addPasted" @close="pasting = false" />
</template>

<style scoped>
ol {
  display: grid;
  align-content: start;
  gap: var(--space-3);
  height: 24rem;
  overflow: auto;
}
/* Its room is kept, so that no row moves under the pointer when it fills. */
.news {
  flex: none;
  flex-wrap: nowrap;
  min-height: 2.75rem;
}
.found input {
  background: var(--sun-soft);
}
.results {
  grid-column: 1 / -1;
  padding-inline: var(--space-6);
  border-radius: var(--radius);
  background: var(--sun-soft);
  overflow-wrap: anywhere;
}
li > :focus-visible {
  outline-offset: -3px;
}
li {
  display: grid;
  grid-template-columns: 2fr 3fr auto;
  gap: var(--space-3);
}
</style>
