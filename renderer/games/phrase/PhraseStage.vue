<script setup lang="ts">
import type { RoundView } from '../../../shared/round/view'
import PhraseScoreboard from './PhraseScoreboard.vue'
import TileBoard from '../../play/TileBoard.vue'

defineProps<{ round: RoundView; live?: boolean }>()
</script>

<template>
  <div class="phrase-stage">
    <PhraseScoreboard :round="round" />
    <div class="stack grow play">
      <slot name="origin" />
      <TileBoard :round="round" :data-testid="live ? 'board' : undefined" />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.phrase-stage {
  display: flex;
  gap: var(--space-8);
}
.board {
  flex: 1;
  min-height: 4.5rem;
  max-height: min(19rem, var(--full-height, 19rem));
}
</style>
