<script setup lang="ts">
import { computed } from 'vue'
import { GAME_IDS, type GameId } from '../../shared/games'
import { t } from '../i18n'
import { TAB_OF } from '../state/tabs'
import { useScreen } from '../state/useScreen'

const { game } = defineProps<{ game: GameId }>()
const screen = useScreen()
const levels = computed(() => GAME_IDS.filter((id) => TAB_OF[id] === TAB_OF[game]))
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
  margin-top: var(--space-3);
  border-radius: var(--radius);
  background: var(--sunken);
}
.button[aria-pressed='true'] {
  border-color: var(--edge);
  color: var(--ink);
  background: var(--surface);
}
</style>
