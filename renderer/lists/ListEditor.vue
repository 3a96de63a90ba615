<script setup lang="ts">
import { ClipboardPaste, Plus, Trash2 } from '@lucide/vue'
import { nextTick, shallowReactive, shallowRef, useTemplateRef } from 'vue'
import type { ListDraft } from '../../shared/api'
import { checkEntries, type WordList } from '../../shared/lists'
import { entryKey, type ListEntry } from '../../shared/wordlist'
import { api } from '../api'
import BaseDialog from '../components/BaseDialog.vue'
import PageButtons from '../components/PageButtons.vue'
import { useSubmit } from '../composables'
import { t } from '../i18n'
import { useSession } from '../stores/session'
import ImportDialog from './ImportDialog.vue'
import ListNaming from './ListNaming.vue'
import { mayDiscard } from './may-discard'

const PAGE = 50

const { list } = defineProps<{ list: WordList }>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()
const { refusal, submit } = useSubmit()
const rows = useTemplateRef('rows')

const name = shallowRef(list.name)
const language = shallowRef(list.language)
const entries = shallowReactive([...list.entries])
const start = shallowRef(0)
const pasting = shallowRef(false)

function edit(index: number, field: keyof ListEntry, { target }: Event): void {
  entries[index] = { text: '', ...entries[index], [field]: (target as HTMLInputElement).value }
}

async function goTo(index: number): Promise<void> {
  start.value = index - (index % PAGE)
  await nextTick()
  rows.value?.children[index % PAGE]?.querySelector('input')?.focus()
}

function addAfter(index: number): void {
  entries.splice(index + 1, 0, { text: '' })
  void goTo(index + 1)
}

function remove(index: number): void {
  entries.splice(index, 1)
  if (entries.length === 0) addAfter(-1)
  else void goTo(Math.min(index, entries.length - 1))
}

async function addPasted(draft: ListDraft): Promise<void> {
  // A word that is here already is added too: Save then names it, where dropping it would lose its clue unseen.
  const isSame = (a: ListEntry, b?: ListEntry) => b !== undefined && (!a.clue || a.clue === b.clue)
  const held = new Map(entries.map((entry) => [entryKey(entry.text, language.value), entry]))
  for (const entry of draft.entries)
    if (!isSame(entry, held.get(entryKey(entry.text, language.value)))) entries.push(entry)
  pasting.value = false
  await goTo(entries.length - 1)
}

const save = () =>
  submit(async () => {
    const checked = checkEntries(language.value, entries)
    const fault = checked.refused.find(({ index, text }) => text.trim() || entries[index]?.clue?.trim())
    if (fault) {
      refusal.value = `${t('lists.entryFault', { number: fault.index + 1, text: fault.text })} ${t(`reader.${fault.reason.code}`, fault.reason.params)}`
      return goTo(fault.index)
    }
    await api.saveList({ id: list.id, name: name.value, language: language.value, entries: checked.entries })
    await session.refresh()
    emit('close')
  })

async function close(): Promise<void> {
  const isSame =
    entries.length === list.entries.length && entries.every((entry, index) => entry === list.entries[index])
  if ((isSame && name.value === list.name && language.value === list.language) || (await mayDiscard()))
    emit('close')
}
</script>

<template>
  <BaseDialog :title="t('lists.editTitle')" :refusal="refusal" wide @close="close" @submit="save">
    <ListNaming v-model:name="name" v-model:language="language" />
    <ol ref="rows">
      <li v-for="({ text, clue }, offset) in entries.slice(start, start + PAGE)" :key="offset">
        <input
          :value="text"
          :aria-label="t('lists.wordNumber', { number: start + offset + 1 })"
          :placeholder="t('lists.word')"
          @input="edit(start + offset, 'text', $event)"
          @keydown.enter.prevent="$event.isComposing || addAfter(start + offset)"
        />
        <input
          :value="clue"
          :aria-label="t('lists.clueNumber', { number: start + offset + 1 })"
          :placeholder="t('round.clue')"
          @input="edit(start + offset, 'clue', $event)"
          @keydown.enter.prevent="$event.isComposing || addAfter(start + offset)"
        />
        <button
          type="button"
          class="button quiet"
          :aria-label="t('lists.removeNumber', { number: start + offset + 1 })"
          @click="remove(start + offset)"
        >
          <Trash2 />
        </button>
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
}
li {
  display: grid;
  grid-template-columns: 2fr 3fr auto;
  gap: 0.3rem;
}
</style>
