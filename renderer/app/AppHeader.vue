<script setup lang="ts">
import { Settings, Volume2, VolumeX } from '@lucide/vue'
import { computed } from 'vue'
import { api } from '../api'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import IconButton from '../ui/IconButton.vue'
import PlayerMenu from './PlayerMenu.vue'
import TabBar from './TabBar.vue'

const session = useSession()
const screen = useScreen()
const sound = computed(() => session.data.settings.sound)
const toggleSound = () => screen.attempt(() => api.setSettings({ sound: !sound.value }))
</script>

<template>
  <header>
    <h1><img src="/icon.svg" alt="" /><span>Guesswork</span></h1>
    <TabBar />
    <div class="tools">
      <IconButton
        :icon="sound ? Volume2 : VolumeX"
        class="quiet"
        :label="t('app.mute')"
        :aria-pressed="!sound"
        @click="toggleSound"
      />
      <IconButton
        :icon="Settings"
        class="quiet"
        :label="t('settings.title')"
        @click="screen.dialog = 'settings'"
      />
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
  flex: 1 1 11rem;
  justify-content: flex-end;
  min-width: 0;
}

@media (width < 1040px) {
  h1 span {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
