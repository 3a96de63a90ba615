<script setup lang="ts">
import { api } from '../api'
import { Settings, Volume2, VolumeX } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../i18n'
import { useSession } from './useSession'
import { useScreen } from './useScreen'
import PlayerMenu from './PlayerMenu.vue'
import TabBar from './TabBar.vue'
import IconButton from '../ui/IconButton.vue'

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
  gap: 0 0.6rem;
  padding: 0.35rem 1rem;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}

h1 {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  font-size: 1.2rem;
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
