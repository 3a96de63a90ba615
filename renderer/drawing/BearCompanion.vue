<script setup lang="ts">
import DrawingCanvas from './DrawingCanvas.vue'
import type { Mood } from './mood'
import PictureConfetti from './PictureConfetti.vue'
import PictureReaction from './PictureReaction.vue'
import TeddyBear from './TeddyBear.vue'

/** It hops when it `cheers`, and throws confetti when it `celebrates`. */
defineProps<{ mood: Mood; cheers: boolean; celebrates: boolean; hasStar: boolean }>()
</script>

<template>
  <div class="companion" data-testid="bear" :data-celebrates="celebrates">
    <DrawingCanvas viewBox="-62 -84 124 206" preserveAspectRatio="xMidYMax meet">
      <ellipse cy="117" rx="40" ry="5" fill="var(--line)" />
      <PictureConfetti v-if="celebrates" transform="translate(0 16) scale(.62)" />
      <PictureReaction motion="hop" :beat="Number(cheers) + Number(celebrates)">
        <g :class="{ waves: celebrates }">
          <TeddyBear class="whole" :step="0" free :lost-boot="false" :mood="mood" :cheer="0" />
        </g>
        <path
          v-if="hasStar"
          class="pops-in"
          d="M0-86l5.3 10.7 11.8 1.7-8.5 8.4 2 11.7L0-59l-10.6 5.5 2-11.7-8.5-8.4 11.8-1.7z"
          fill="var(--sun)"
          stroke="var(--sun-deep)"
          stroke-width="2.5"
        />
      </PictureReaction>
    </DrawingCanvas>
  </div>
</template>

<style scoped>
.companion {
  position: relative;
  z-index: 1;
  pointer-events: none;
}
.companion > svg {
  position: absolute;
  overflow: visible;
}
/* It is there from word to word, and is not drawn anew for each. */
.companion .whole :deep(:is(.draws, .fades-in, .pops-in)),
.companion :not(.waves) > .whole :deep(.hand-wave) {
  animation: none;
}
</style>
