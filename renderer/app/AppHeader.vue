<script setup lang="ts">
import { Settings } from '@lucide/vue'
import TodayButton from '../daily/TodayButton.vue'
import { t } from '../i18n'
import { useRound } from '../play/useRound'
import { useChildScreen } from '../stage/first-words/useChildScreen'
import { useScreen } from '../state/useScreen'
import IconButton from '../ui/IconButton.vue'
import PlayerMenu from './PlayerMenu.vue'
import TabBar from './TabBar.vue'

const screen = useScreen()
const play = useRound()
const child = useChildScreen()
</script>

<template>
  <header>
    <h1><img src="/icon.svg" alt="" /><span>Guesswork</span></h1>
    <TabBar />
    <div class="tools">
      <template v-if="!child.isBare">
        <!-- The day's puzzles are one player's, and a match is nobody's. -->
        <TodayButton v-if="!screen.game || !play.view?.match" />
        <IconButton
          :icon="Settings"
          class="quiet"
          :label="t('settings.title')"
          @click="screen.dialog = 'settings'"
        />
      </template>
      <PlayerMenu />
    </div>
  </header>
</template>

<style scoped>
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-6);
  padding: var(--space-3) var(--space-8);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}

h1 {
  display: flex;
  align-items: center;
  gap: var(--space-5);
  font-size: var(--text-xl);
  font-weight: 900;
}

h1 img {
  width: 2rem;
  height: 2rem;
}

.tools {
  display: flex;
  flex: 1 1 14rem;
  justify-content: flex-end;
  min-width: 0;
}

@media (width < 1040px) {
  h1 span {
    position: absolute;
    clip-path: inset(50%);
  }
}

/* The player's name needs the room. */
@media (width < 900px) {
  h1 {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
