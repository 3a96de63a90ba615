<script setup lang="ts">
import { ArrowLeft, Copy, Download, Pencil, Play, Target, Trash2 } from '@lucide/vue'
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import type { Saved } from '../../shared/api'
import type { GameId } from '../../shared/games'
import { LIMITS } from '../../shared/limits'
import { isSingleWord, type ListSummary, type WordList } from '../../shared/lists/list'
import { graphemes } from '../../shared/language/text'
import { api } from '../api'
import { useLoaded } from '../ui/composables'
import { languageName, t } from '../i18n'
import { useRound } from '../play/useRound'
import { useSession } from '../app/useSession'
import { useScreen } from '../app/useScreen'
import BusyBar from './BusyBar.vue'
import ListEditor from './ListEditor.vue'
import ListProgress from './ListProgress.vue'

const ROOM_FOR_SUFFIX = 15

/** `open` goes to another list or, without one, back to them all. */
const { summary, open } = defineProps<{ summary: ListSummary; open: (listId?: string) => Promise<void> }>()
const session = useSession()
const screen = useScreen()
const game = useRound()
const list = useLoaded(() => api.getList(summary.id))
const progress = useLoaded(() => api.getListProgress(summary.id))
const edited = shallowRef<WordList>()
const backButton = useTemplateRef('back')
onMounted(() => backButton.value?.focus())

const missed = computed(() =>
  (progress.value ?? []).filter((row) => row.toPractise && row.playerId === session.data.playerId),
)

const play = (gameId: GameId, kind: 'list' | 'missed') =>
  screen.attempt(async () => {
    await session.setPreferences({
      decks: { ...session.data.preferences.decks, [gameId]: `${kind}:${summary.id}` },
    })
    await game.start({ kind: 'deal' }, gameId)
  })

// Only Phrase can deal every kind of entry.
const practise = () =>
  play(missed.value.every(({ text }) => isSingleWord(text)) ? 'hangman' : 'phrase', 'missed')

// Fetched afresh: just after a save, the list in view may still be the old one.
const edit = () => screen.attempt(async () => (edited.value = await api.getList(summary.id)))

const exportWith = (save: (listId: string) => Promise<Saved | null>) =>
  screen.attempt(async () => {
    const saved = await save(summary.id)
    return saved && t('lists.exported', { path: saved.path })
  })

const duplicate = () =>
  screen.attempt(async () => {
    const { name, language, entries } = await api.getList(summary.id)
    const stem = graphemes(name)
      .slice(0, LIMITS.listName - ROOM_FOR_SUFFIX)
      .join('')
    const { id } = await api.saveList({ name: t('lists.copyName', { name: stem }), language, entries })
    await open(id)
  })

const remove = () =>
  screen.attempt(async () => {
    const { id, name } = summary
    if (!(await screen.askToDelete(name, t('lists.deleteText')))) return
    await api.deleteList(id)
    await open()
    return t('app.deleted', { name })
  })
</script>

<template>
  <div class="page">
    <div class="row">
      <button ref="back" class="button quiet" :aria-label="t('app.back')" @click="open()">
        <ArrowLeft />
      </button>
      <div class="grow name">
        <h2>{{ summary.name }}</h2>
        <p class="muted small">
          {{ languageName(summary.language) }} · {{ t('lists.entries', { n: summary.entries }) }}
        </p>
      </div>
      <div class="tools">
        <button class="button quiet" @click="edit"><Pencil />{{ t('lists.edit') }}</button>
        <button class="button quiet" @click="duplicate"><Copy />{{ t('lists.duplicate') }}</button>
        <button class="button quiet" @click="exportWith(api.exportList)">
          <Download />{{ t('lists.export') }}
        </button>
        <button class="button quiet" @click="remove"><Trash2 />{{ t('app.delete') }}</button>
      </div>
    </div>
    <div class="row">
      <button v-if="summary.words > 0" class="button primary" @click="play('hangman', 'list')">
        <Play />{{ t('lists.play', { game: t('tabs.hangman') }) }}
      </button>
      <button class="button" :class="{ primary: summary.words === 0 }" @click="play('phrase', 'list')">
        <Play />{{ t('lists.play', { game: t('tabs.phrase') }) }}
      </button>
      <button class="button" :disabled="missed.length === 0" @click="practise">
        <Target />{{ t('lists.practise') }}
      </button>
    </div>
    <ListProgress v-if="list && progress" :entries="list.entries" :progress="progress">
      <button
        class="button quiet"
        :disabled="progress.length === 0"
        @click="exportWith(api.exportListProgress)"
      >
        <Download />{{ t('lists.exportProgress') }}
      </button>
    </ListProgress>
    <BusyBar v-else />
    <ListEditor v-if="edited" :list="edited" @close="edited = undefined" />
  </div>
</template>

<style scoped>
.name {
  flex-basis: 11rem;
}
.tools {
  display: flex;
  flex-wrap: wrap;
}
</style>
