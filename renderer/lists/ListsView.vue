<script setup lang="ts">
import { FileUp, Plus } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import type { ListDraft } from '../../shared/api'
import { sizeLimit } from '../../shared/lists/reading'
import { api } from '../api'
import { languageName, t } from '../i18n'
import TrickyWords from '../practice/TrickyWords.vue'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import { useExchange } from '../exchange/useExchange'
import EmptyState from '../ui/EmptyState.vue'
import ArchivedLists from './ArchivedLists.vue'
import ImportDialog from './ImportDialog.vue'
import ListPage from './ListPage.vue'

const dropped = defineModel<File>('dropped')
const session = useSession()
const screen = useScreen()
const heading = useTemplateRef('heading')
const importing = shallowRef<{ file?: { name: string; bytes: Uint8Array } }>()
const exchange = useExchange()
const openId = shallowRef<string>()
watchEffect(() => {
  if (!screen.listToOpen) return
  openId.value = screen.listToOpen
  screen.listToOpen = undefined
})

const lists = computed(() =>
  session.data.lists.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
)
const opened = computed(() => lists.value.find(({ id }) => id === openId.value))

async function open(listId?: string): Promise<void> {
  openId.value = listId
  await nextTick()
  heading.value?.focus()
}

async function save(drafts: ListDraft[]): Promise<void> {
  const ids: string[] = []
  for (const draft of drafts) ids.push((await api.saveList(draft)).id)
  importing.value = undefined
  await open(ids.length > 1 ? undefined : ids[0])
}

const chooseFile = () =>
  screen.attempt(async () => {
    const file = await api.chooseListFile()
    if (file) await exchange.take([new File([file.bytes.slice()], file.name)])
  })

async function takeDropped(file?: File): Promise<void> {
  if (!file) return
  dropped.value = undefined
  const refuse = (text: string) => {
    screen.report = { text, failed: true }
  }
  const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer())
  try {
    const limit = sizeLimit(await bytesOf(file.slice(0, 1024)))
    if (file.size > limit) refuse(t('errors.fileTooLarge', { limit: limit / 1024 / 1024 }))
    else importing.value = { file: { name: file.name, bytes: await bytesOf(file) } }
  } catch {
    // A dropped folder looks like a file until it is read.
    refuse(t('reader.notWordList'))
  }
}
watch(dropped, takeDropped, { immediate: true })
</script>

<template>
  <ListPage v-if="opened" :key="opened.id" :summary="opened" :open="open" />
  <div v-else class="page">
    <div class="row">
      <h2 ref="heading" class="grow" tabindex="-1">{{ t('tabs.lists') }}</h2>
      <button class="button" @click="chooseFile"><FileUp />{{ t('lists.import') }}</button>
      <button class="button primary" @click="importing = {}"><Plus />{{ t('lists.new') }}</button>
    </div>
    <TrickyWords />
    <EmptyState v-if="lists.length === 0" :title="t('lists.empty')">
      <p class="lead">{{ t('lists.emptyText') }}</p>
      <p class="muted small">{{ t('lists.dropHint') }}</p>
    </EmptyState>
    <template v-else>
      <ul>
        <li v-for="{ id, name, language, entries } in lists" :key="id">
          <button class="card" @click="open(id)">
            <b>{{ name }}</b>
            <span class="muted small"
              >{{ languageName(language) }} · {{ t('lists.entries', { n: entries }) }}</span
            >
          </button>
        </li>
      </ul>
      <p class="muted small">{{ t('lists.dropHint') }}</p>
    </template>
    <ArchivedLists />
  </div>
  <ImportDialog v-if="importing" :file="importing.file" :save="save" @close="importing = undefined" />
</template>

<style scoped>
.lead {
  text-wrap: balance;
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
  gap: var(--space-6);
}
li .card {
  display: grid;
  align-content: space-between;
  gap: var(--space-3);
  width: 100%;
  height: 100%;
  text-align: start;
  overflow-wrap: anywhere;
}
li .card:hover {
  border-color: var(--accent);
  box-shadow: var(--shadow);
}
b {
  color: var(--accent);
  font-size: var(--text-l);
  line-height: 1.2;
  font-weight: 800;
}
</style>
