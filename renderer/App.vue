<script setup lang="ts">
import { defineAsyncComponent as lazy, shallowRef, watch } from 'vue'
import { api } from './api'
import AppHeader from './components/AppHeader.vue'
import AppNotices from './components/AppNotices.vue'
import EmptyState from './components/EmptyState.vue'
import { isDialogOpen, useWindowEvent } from './composables'
import ConfirmDialog from './dialogs/ConfirmDialog.vue'
import GameView from './games/GameView.vue'
import { t } from './i18n'
import { useGame } from './stores/game'
import { useSession } from './stores/session'
import { isGame, useShell } from './stores/shell'
import { useCommands } from './useCommands'

const PlayersView = lazy(() => import('./players/PlayersView.vue'))
const HistoryView = lazy(() => import('./history/HistoryView.vue'))
const ListsView = lazy(() => import('./lists/ListsView.vue'))
const DIALOGS = {
  settings: lazy(() => import('./dialogs/SettingsDialog.vue')),
  help: lazy(() => import('./dialogs/HelpDialog.vue')),
  shortcuts: lazy(() => import('./dialogs/ShortcutsDialog.vue')),
  about: lazy(() => import('./dialogs/AboutDialog.vue')),
}

const session = useSession()
const shell = useShell()
const game = useGame()
useCommands()
void session.open()

watch(
  () => session.loaded?.game,
  (last) => last && (shell.tab = last),
  { once: true, flush: 'sync' },
)

// At once, so that a key pressed right after a switch queues up behind the round that it is meant for.
watch(
  [() => session.loaded?.playerId, () => shell.tab],
  ([playerId, tab]) => {
    shell.report = undefined
    if (playerId && isGame(tab)) void game.open(tab)
  },
  { flush: 'sync' },
)

const droppedFile = shallowRef<File>()
useWindowEvent('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault())
useWindowEvent('drop', (event) => {
  const file = event.dataTransfer?.files[0]
  if (!file) return
  event.preventDefault()
  if (isDialogOpen()) return
  droppedFile.value = file
  shell.tab = 'lists'
})
</script>

<template>
  <div v-if="session.loaded" class="app">
    <AppHeader />
    <AppNotices />
    <main>
      <div id="panel" class="panel" role="tabpanel" :aria-labelledby="`tab-${shell.tab}`">
        <GameView v-if="isGame(shell.tab)" />
        <PlayersView v-else-if="shell.tab === 'players'" />
        <HistoryView v-else-if="shell.tab === 'history'" />
        <ListsView v-else v-model:dropped="droppedFile" />
      </div>
    </main>
    <component :is="DIALOGS[shell.dialog]" v-if="shell.dialog" @close="shell.dialog = undefined" />
    <ConfirmDialog v-if="shell.question" :question="shell.question" @answer="shell.question.answer" />
  </div>

  <main v-else-if="session.failure" class="app">
    <h1 class="unseen">Guesswork</h1>
    <EmptyState :title="t('app.cannotOpen')">
      <p role="alert">{{ session.failure }}</p>
      <div class="row">
        <button class="button" @click="shell.attempt(api.openDataFolder)">
          {{ t('menu.openDataFolder') }}
        </button>
        <button class="button primary" @click="session.open">{{ t('app.retry') }}</button>
      </div>
    </EmptyState>
  </main>
</template>

<style scoped>
.app {
  display: flex;
  flex-direction: column;
  height: 100vh;
}

.app > main {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
}

.panel {
  height: 100%;
}

/* Zoomed far in, the header scrolls away with the page and leaves it the room. */
@media (height < 480px) {
  .app > main {
    flex: none;
    height: 30rem;
    overflow: visible;
  }
}
</style>
