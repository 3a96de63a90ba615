<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import type { RoundView } from '../../../shared/round/view'
import { t } from '../../i18n'
import { useRound } from '../../play/useRound'
import { once } from '../../ui/double-clicks'

defineProps<{ round: RoundView }>()
const game = useRound()
</script>

<template>
  <div class="first-words-actions">
    <button
      v-if="round.status !== 'open'"
      class="button primary next"
      :aria-label="t('round.nextWord')"
      :title="t('round.nextWord')"
      @click="once($event, game.deal)"
    >
      <ArrowRight />
    </button>
  </div>
</template>

<style scoped>
/* Nothing else ever takes the arrow's place, since a child taps it more than once. */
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
