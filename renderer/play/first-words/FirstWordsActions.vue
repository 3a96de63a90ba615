<script setup lang="ts">
import { ArrowRight, Flag, Lightbulb } from '@lucide/vue'
import { computed } from 'vue'
import type { RoundView } from '../../../shared/round/view'
import { hintsOf } from '../hints'
import { t } from '../../i18n'
import { useRound } from '../useRound'

const { round } = defineProps<{ round: RoundView }>()
const hints = computed(() => hintsOf(round))
const game = useRound()

// The arrow and Give up take each other's place, and children click twice.
const dropRepeat = (event: MouseEvent) => event.detail > 1 && event.stopPropagation()
</script>

<template>
  <div class="first-words-actions" @click.capture="dropRepeat">
    <template v-if="round.status === 'open'">
      <button v-if="hints" class="button quiet" @click="game.hint"><Lightbulb />{{ t(hints.button) }}</button>
      <button class="button quiet" @click="game.giveUp"><Flag />{{ t('round.giveUp') }}</button>
    </template>
    <button
      v-else
      class="button primary next"
      :aria-label="t('round.nextWord')"
      :title="t('round.nextWord')"
      @click="game.deal"
    >
      <ArrowRight />
    </button>
  </div>
</template>

<style scoped>
.first-words-actions {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  height: 5.5rem;
}
.next {
  width: 10rem;
  height: 4.8rem;
  border-radius: 2.4rem;
  font-size: var(--text-4xl);
  animation: pop 0.4s var(--spring);
}
.next .lucide {
  stroke-width: 3;
}
</style>
