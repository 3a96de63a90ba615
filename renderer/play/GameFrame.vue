<script setup lang="ts">
import { watch } from 'vue'
import type { GameId } from '../../shared/games'
import { useScreen } from '../app/useScreen'
import { t } from '../i18n'
import GameToolbar from './GameToolbar.vue'
import LevelSwitch from './LevelSwitch.vue'
import { useRound } from './useRound'
import { useRoundOf } from './useRoundOf'

const { gameId } = defineProps<{ gameId: GameId }>()
const emit = defineEmits<{ focus: [] }>()
const screen = useScreen()
const game = useRound()
const { round, isOver } = useRoundOf(() => gameId)

// Focus on a tab or an on-screen key stays there; from anywhere else it comes to the board as rounds start and end.
watch(
  [() => round.value?.id, isOver],
  () => document.activeElement?.closest('[role=tablist], [role=toolbar]') ?? emit('focus'),
  { immediate: true, flush: 'post' },
)
</script>

<template>
  <div class="game">
    <GameToolbar :game="gameId" @started="emit('focus')" />
    <div
      v-if="round"
      class="round"
      data-testid="round"
      :data-status="round.status"
      :data-misses="round.misses"
    >
      <LevelSwitch :game="gameId" />
      <slot :round="round" />
    </div>
    <button v-else-if="screen.report" class="button retry" @click="game.open(gameId)">
      {{ t('app.retry') }}
    </button>
  </div>
</template>

<style scoped>
.game {
  display: flex;
  flex-direction: column;
  width: min(100%, 70rem);
  min-height: 100%;
  margin-inline: auto;
  padding: clamp(0.4rem, 3vh - 0.6rem, 1rem) 1rem clamp(0.5rem, 8vh - 2.2rem, 2rem);
}

.round {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: clamp(0.2rem, 4vh - 1.1rem, 1rem);
  padding-top: 0.3rem;
}
.round > :deep(.stage) {
  flex: 1;
  min-height: 14rem;
}
.retry {
  margin: auto;
}
</style>
