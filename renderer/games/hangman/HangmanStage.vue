<script setup lang="ts">
import { computed } from 'vue'
import type { RoundView } from '../../../shared/round/view'
import { t } from '../../i18n'
import { missesLeftText } from '../../play/board-wording'
import TileBoard from '../../play/TileBoard.vue'
import { useSession } from '../../state/useSession'
import { PICTURE_VIEWS } from './picture-views'

defineProps<{ round: RoundView; live?: boolean }>()
const session = useSession()
const picture = computed(() => session.data.preferences.picture)
</script>

<template>
  <div class="hangman-stage">
    <div class="scene">
      <figure>
        <div class="picture" role="img" :aria-label="t(`pictures.${picture}`)">
          <component
            :is="PICTURE_VIEWS[picture]"
            :misses="round.misses"
            :status="round.status"
            :hits="round.turn - round.misses"
          />
        </div>
        <figcaption class="caption">{{ missesLeftText(round) }}</figcaption>
      </figure>
    </div>
    <div class="stack grow play">
      <slot name="origin" />
      <TileBoard :round="round" :data-testid="live ? 'board' : undefined" />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.hangman-stage {
  display: flex;
  gap: var(--space-8);
}

/* The picture takes the room that the stage has, and never asks for more. */
.scene {
  position: relative;
  flex: 0 0 36%;
}
figure {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  justify-content: center;
  text-align: center;
}
.picture {
  min-height: 0;
  aspect-ratio: 1;
  contain: strict;
}
figcaption {
  font-size: max(var(--text-m), 0.8 * var(--far-text));
}
.board {
  flex: 1;
  min-height: 3.5rem;
  max-height: min(9.5rem, var(--full-height, 9.5rem));
}
</style>
