<script setup lang="ts">
import { ChevronLeft, ChevronRight, Share2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { api } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import { useLoaded } from '../ui/composables'
import ShareDialog from '../play/ShareDialog.vue'
import { describeAssessment } from './wording'
import { describeRound } from '../play/wording'
import { GAME_SCREENS } from '../games'
import RoundStage from '../play/RoundStage.vue'
import { explain, t } from '../i18n'
import { useSession } from '../app/useSession'
import IconButton from '../ui/IconButton.vue'

const { roundId } = defineProps<{ roundId: string }>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()
const refusal = shallowRef('')
const refuse = (error: unknown) => (refusal.value = explain(error))
const replay = useLoaded(() => api.getReplay(roundId), refuse)
const review = useLoaded(() => api.getReview(roundId), refuse)
const sharing = shallowRef(false)

const step = shallowRef(0)
const last = computed(() => (replay.value?.length ?? 1) - 1)
const round = computed(() => replay.value?.[step.value])
const guess = computed(() => round.value?.guesses[step.value - 1])
const assessment = computed(() => review.value?.assessments[step.value - 1])
const go = (by: number) => (step.value = Math.max(0, Math.min(last.value, step.value + by)))

const title = computed(() => {
  const end = replay.value?.at(-1)
  return end
    ? `${t('review.button')} · ${t(`tabs.${end.game}`)} · ${session.nameOf(end.playerId)}`
    : t('review.button')
})

function onKey({ key, target }: KeyboardEvent): void {
  if (!(target instanceof HTMLInputElement) && (key === 'ArrowLeft' || key === 'ArrowRight'))
    go(key === 'ArrowLeft' ? -1 : 1)
}
</script>

<template>
  <BaseDialog :title="title" :refusal="refusal" wide @close="emit('close')" @keydown="onKey">
    <RoundStage v-if="round" class="stage" :round="round" />
    <div v-else class="stage" />
    <div class="coach" aria-live="polite" aria-atomic="true" data-testid="coach">
      <template v-if="round">
        <p v-if="step === 0">
          <b>{{ t('review.intro') }}</b>
        </p>
        <p v-if="step === 0 && review?.known === false">{{ t('review.unknown') }}</p>
        <p v-if="guess" class="row">
          <b>{{ GAME_SCREENS[round.game].describeGuess(guess, round).text }}</b>
          <span v-if="assessment" class="verdict" :class="assessment.verdict">{{
            t(`review.verdict.${assessment.verdict}`)
          }}</span>
          <span v-if="guess.hinted" class="muted small">{{ t('review.hinted') }}</span>
        </p>
        <p v-if="guess && assessment">{{ describeAssessment(assessment, guess, round).join(' ') }}</p>
        <p v-if="round.status !== 'open'">
          <b>{{ describeRound(round).text }}</b>
        </p>
      </template>
    </div>
    <template #actions>
      <IconButton
        :icon="ChevronLeft"
        :label="t('review.previous')"
        :aria-disabled="step === 0"
        @click="go(-1)"
      />
      <input
        v-model.number="step"
        class="grow"
        type="range"
        min="0"
        :max="last"
        :aria-label="t('review.step')"
      />
      <button type="button" class="button primary" :aria-disabled="step === last" autofocus @click="go(1)">
        {{ t('review.next') }}<ChevronRight />
      </button>
      <button type="button" class="button quiet" @click="sharing = true">
        <Share2 />{{ t('share.button') }}
      </button>
    </template>
  </BaseDialog>
  <ShareDialog v-if="sharing" :round-id="roundId" @close="sharing = false" />
</template>

<style scoped>
.stage {
  flex: none;
  height: clamp(13.5rem, 42vh, 20rem);
}

.coach {
  display: grid;
  flex: none;
  align-content: center;
  gap: 0.2rem;
  min-height: 7.2rem;
  padding: 0.5rem 1rem;
  border-radius: var(--radius);
  background: var(--sunken);
  overflow-wrap: anywhere;
}

/* Not `disabled`, which would drop the keyboard's focus at either end. */
[aria-disabled='true'] {
  opacity: 0.45;
  cursor: default;
}

.verdict {
  padding: 0 0.7rem;
  border: 1px solid;
  border-radius: 1rem;
  color: var(--hit);
  background: var(--hit-soft);
  font-weight: 800;
}
.verdict:is(.unlucky, .lucky) {
  color: var(--ink);
  background: var(--sun-soft);
}
.verdict.poor {
  color: var(--miss);
  background: var(--miss-soft);
}
input {
  width: auto;
  min-width: 5rem;
  margin: 0;
  padding: 0;
}
</style>
