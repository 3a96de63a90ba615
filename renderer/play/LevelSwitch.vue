<script setup lang="ts">
import { computed } from 'vue'
import { GAME_IDS, type GameId } from '../../shared/games'
import { useScreen } from '../app/useScreen'
import { GAME_SCREENS } from '../games'
import { t } from '../i18n'

const { game } = defineProps<{ game: GameId }>()
const screen = useScreen()
const levels = computed(() => GAME_IDS.filter((id) => GAME_SCREENS[id].tab === GAME_SCREENS[game].tab))
</script>

<template>
  <div v-if="levels.length > 1" class="levels" role="group" :aria-label="t('word.level')">
    <button
      v-for="level in levels"
      :key="level"
      class="button quiet"
      :aria-pressed="level === game"
      @click="screen.place = level"
    >
      {{ t(`tabs.${level}`) }}
    </button>
  </div>
</template>

<style scoped>
.levels {
  position: absolute;
  z-index: 1;
  display: flex;
  margin-top: 0.3rem;
  border-radius: var(--radius);
  background: var(--sunken);
}
.button[aria-pressed='true'] {
  border-color: var(--edge);
  color: var(--ink);
  background: var(--surface);
}
</style>
