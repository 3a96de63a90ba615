<script setup lang="ts">
import { ArrowRight, Flag, Lightbulb } from '@lucide/vue'
import { computed } from 'vue'
import type { RoundView } from '../../../shared/round/view'
import { hintsOf } from '../../play/hints'
import { t } from '../../i18n'
import { useRound } from '../../play/useRound'
import { once } from '../../ui/double-clicks'

const { round } = defineProps<{ round: RoundView }>()
const hints = computed(() => hintsOf(round))
const game = useRound()
</script>

<template>
  <div class="first-words-actions">
    <template v-if="round.status === 'open'">
      <button v-if="hints" class="button quiet" @click="once($event, game.hint)">
        <Lightbulb />{{ t(hints.button) }}
      </button>
      <button class="button quiet" @click="once($event, game.giveUp)"><Flag />{{ t('round.giveUp') }}</button>
    </template>
    <button
      v-else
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
