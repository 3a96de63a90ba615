<script setup lang="ts">
import { defineAsyncComponent as lazy } from 'vue'
import type { RoundView } from '../../../shared/round/view'
import CluePicture from '../../play/CluePicture.vue'
import TileBoard from '../../play/TileBoard.vue'

const SayButton = lazy(() => import('./SayButton.vue'))

defineProps<{ round: RoundView; live?: boolean }>()
</script>

<template>
  <div class="first-words-stage">
    <div class="scene">
      <div v-if="round.clue?.picture" class="frame">
        <CluePicture :picture="round.clue.picture" />
        <SayButton v-if="live" :round="round" />
      </div>
    </div>
    <div class="play">
      <slot name="origin" />
      <TileBoard :round="round" :data-testid="live ? 'board' : undefined" />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.first-words-stage {
  display: flex;
  gap: var(--space-8);
}

.scene {
  display: grid;
  flex: 0 0 40%;
  place-content: center;
  container-type: size;
}
.frame {
  position: relative;
  width: min(100cqmin, 24rem);
  aspect-ratio: 1;
  container-type: size;
}

.play {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  text-align: center;
}
.board {
  flex: 1;
  min-height: 3.5rem;
  max-height: 8rem;
}
</style>
