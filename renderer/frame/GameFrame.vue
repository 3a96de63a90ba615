<script setup lang="ts">
import { watch } from 'vue'
import type { GameId } from '../../shared/games'
import { t } from '../i18n'
import { useRound } from '../play/useRound'
import { useRoundOf } from '../play/useRoundOf'
import { useScreen } from '../state/useScreen'
import GameToolbar from './GameToolbar.vue'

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
  <div class="game" :class="{ together: round?.match }">
    <GameToolbar :game="gameId" @started="emit('focus')" />
    <div
      v-if="round"
      class="round"
      data-testid="round"
      :data-status="round.status"
      :data-misses="round.misses"
    >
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
  padding: clamp(var(--space-4), 3vh - 0.6rem, var(--space-8)) var(--space-8)
    clamp(var(--space-5), 8vh - 2.2rem, 2 * var(--space-8));
}
/* A match is read from the back of a room. */
.together {
  --far-text: clamp(var(--text-m), 8vh - 1.9rem, var(--text-3xl));
  width: 100%;
  padding-bottom: clamp(var(--space-5), 3vh - 0.6rem, var(--space-8));
}
.together .round {
  gap: clamp(var(--space-2), 2vh - 0.5rem, var(--space-8));
}

.round {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: clamp(var(--space-2), 4vh - 1.1rem, var(--space-8));
  padding-top: var(--space-3);
}
.round > :deep(.stage) {
  flex: 1;
  min-height: 14rem;
}
.retry {
  margin: auto;
}
</style>
