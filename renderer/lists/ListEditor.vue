<script setup lang="ts">
import { ClipboardPaste, Plus, Trash2 } from '@lucide/vue'
import { nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { ListDraft } from '../../shared/api'
import { checkEntries, type WordList } from '../../shared/lists/list'
import { searchable } from '../../shared/language/text'
import { entryKey, type ListEntry } from '../../shared/lists/reading'
import { api } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import PageButtons from '../ui/PageButtons.vue'
import TextField from '../ui/TextField.vue'
import { useSubmit } from '../ui/composables'
import { t } from '../i18n'
import BusyBar from './BusyBar.vue'
import ImportDialog from './ImportDialog.vue'
import ListNaming from './ListNaming.vue'
import { mayDiscard } from './may-discard'
import IconButton from '../ui/IconButton.vue'

const PAGE = 50

const { list } = defineProps<{ list: WordList }>()
const emit = defineEmits<{ close: [] }>()
const { refusal, busy, submit } = useSubmit()
const rows = useTemplateRef('rows')

const name = shallowRef(list.name)
const language = shallowRef(list.language)
// Replaced whole at each change: a reactive array is slow to splice when the list is long.
const entries = shallowRef(list.entries)
const start = shallowRef(0)
const pasting = shallowRef(false)

function edit(index: number, field: keyof ListEntry, { target }: Event): void {
  const { value } = target as HTMLInputElement
  entries.value = entries.value.with(index, { text: '', ...entries.value[index], [field]: value })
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

function remove(index: number): void {
  entries.value = entries.value.toSpliced(index, 1)
  if (entries.value.length === 0) addAfter(-1)
  else void goTo(Math.min(index, entries.value.length - 1))
}

async function addPasted(draft: ListDraft): Promise<void> {
  // A word that is here already is added too: Save then names it, where dropping it would lose its clue unseen.
  const isSame = (a: ListEntry, b?: ListEntry) => b !== undefined && (!a.clue || a.clue === b.clue)
  const held = new Map(entries.value.map((entry) => [entryKey(entry.text, language.value), entry]))
  const added = draft.entries.filter(
    (entry) => !isSame(entry, held.get(entryKey(entry.text, language.value))),
  )
  entries.value = entries.value.concat(added)
  pasting.value = false
  await goTo(entries.value.length - 1)
}

const save = () =>
  submit(async () => {
    const checked = checkEntries(language.value, entries.value)
    const fault = checked.refused.find(({ index, text }) => text.trim() || entries.value[index]?.clue?.trim())
    if (fault) {
      refusal.value = `${t('lists.entryFault', { number: fault.index + 1, text: fault.text })} ${t(`reader.${fault.reason.code}`, fault.reason.params)}`
      return goTo(fault.index)
    }
    await api.saveList({ id: list.id, name: name.value, language: language.value, entries: checked.entries })
    emit('close')
  })

async function close(): Promise<void> {
  const isSame =
    entries.value === list.entries && name.value === list.name && language.value === list.language
  if (isSame || (await mayDiscard())) emit('close')
}
</script>

<template>
  <BaseDialog :title="t('lists.editTitle')" :refusal="refusal" wide @close="close" @submit="save">
    <ListNaming v-model:name="name" v-model:language="language">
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
          @keydown.enter.prevent="$event.isComposing || addAfter(start + offset)"
        />
        <input
          :value="entry.clue"
          :aria-label="t('lists.clueNumber', { number: start + offset + 1 })"
          :placeholder="t('round.clue')"
          @input="edit(start + offset, 'clue', $event)"
          @keydown.enter.prevent="$event.isComposing || addAfter(start + offset)"
        />
        <IconButton
          :icon="Trash2"
          class="quiet"
          :label="t('lists.removeNumber', { number: start + offset + 1 })"
          @click="remove(start + offset)"
        />
      </li>
    </ol>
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
  gap: 0.3rem;
  overflow: auto;
}
.found input {
  background: var(--sun-soft);
}
li > :focus-visible {
  outline-offset: -3px;
}
li {
  display: grid;
  grid-template-columns: 2fr 3fr auto;
  gap: 0.3rem;
}
</style>
