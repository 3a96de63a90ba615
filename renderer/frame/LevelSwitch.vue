<script setup lang="ts">
import { computed } from 'vue'
import { levelsBeside, type GameId } from '../../shared/choices'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'

const { game } = defineProps<{ game: GameId }>()
const screen = useScreen()
const levels = computed(() => levelsBeside(game))
</script>

<template>
  <div v-if="levels.length > 1" class="levels" role="group" :aria-label="t('word.level')">
    <template v-for="level in levels" :key="level">
      <span v-if="level === game" class="button" aria-current="true">{{ t(`tabs.${level}`) }}</span>
      <button v-else class="button quiet" @click="screen.place = level">{{ t(`tabs.${level}`) }}</button>
    </template>
  </div>
</template>

<style scoped>
.levels {
  display: flex;
  margin-inline-end: var(--space-3);
  border-radius: var(--radius);
  background: var(--sunken);
}
[aria-current] {
  border-color: var(--edge);
}
</style>
