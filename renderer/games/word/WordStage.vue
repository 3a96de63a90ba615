<script setup lang="ts">
import { computed } from 'vue'
import type { RoundView } from '../../../shared/round/view'
import TileBoard from '../../play/TileBoard.vue'
import NearestGuesses from '../../frame/NearestGuesses.vue'
import { nearestIn, spokenBoard } from './wording'

const { round } = defineProps<{ round: RoundView; live?: boolean }>()
const proven = computed(() => (round.status === 'open' ? round.tiles.length - 1 : 0))
</script>

<template>
  <div class="stack play">
    <slot name="origin" />
    <NearestGuesses v-bind="nearestIn(round)" :round="round" :proven="proven">
      <TileBoard
        :round="round"
        :style="{ '--tiles': round.tiles.length }"
        :aria-label="spokenBoard(round)"
        :data-testid="live ? 'board' : undefined"
      />
    </NearestGuesses>
    <slot />
  </div>
</template>

<style scoped>
.stack {
  --card-width: 11rem;
  justify-content: center;
  gap: var(--space-3);
}
.board {
  flex: 0 1 min(22rem, var(--tiles) * 4.8rem);
}
/* The guesses wrap. Only a very long round scrolls, and then shows its latest. */
.stack :deep(.guessed) {
  flex: 0 1 auto;
  max-height: 30vh;
  /* Room for the letters' own boxes, which would otherwise bring a scroll bar. */
  padding-block: var(--space-2);
  overflow-y: auto;
}
</style>
