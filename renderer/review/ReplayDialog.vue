<script setup lang="ts">
import { ChevronLeft, ChevronRight, Share2 } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { Review } from '../../shared/coach/types'
import { hasCodes } from '../../shared/games'
import { api } from '../api'
import ShareDialog from '../friends/ShareDialog.vue'
import { explain, t } from '../i18n'
import MatchGuesses from '../match/MatchGuesses.vue'
import { screenOf } from '../play/game-screen'
import { sidesText } from '../play/match-wording'
import RoundStage from '../stage/RoundStage.vue'
import { describeRound } from '../play/wording'
import { stepAlongRow } from '../ui/arrow-keys'
import BaseDialog from '../ui/BaseDialog.vue'
import { useLoaded } from '../ui/composables'
import IconButton from '../ui/IconButton.vue'
import ReviewVerdict from './ReviewVerdict.vue'
import { wordingOf } from './wording'

const { roundId } = defineProps<{ roundId: string }>()
const emit = defineEmits<{ close: [] }>()
const refusal = shallowRef('')
const refuse = (error: unknown) => (refusal.value = explain(error))
const replay = useLoaded(() => api.getReplay(roundId), refuse)
const end = computed(() => replay.value?.at(-1))
const wording = computed(() => end.value && wordingOf(end.value))
const review = shallowRef<Review>()
watch(wording, (coached) => coached && api.getReview(roundId).then((made) => (review.value = made), refuse))
const sharing = shallowRef(false)

// Step 0 is the verdict, over the finished board. Step n shows the board after guess n.
const step = shallowRef(0)
const last = computed(() => (replay.value?.length ?? 1) - 1)
const round = computed(() => (step.value === 0 ? end.value : replay.value?.[step.value]))
const guess = computed(() => round.value?.guesses[step.value - 1])
const assessment = computed(() => review.value?.assessments[step.value - 1])
const explanation = computed(() => {
  const before = replay.value?.[step.value - 1]
  if (!assessment.value || !guess.value || !before) return ''
  return wording.value?.assessment(assessment.value, guess.value, before).join(' ')
})
const go = (by: number) => (step.value = Math.max(0, Math.min(last.value, step.value + by)))

const next = useTemplateRef('next')
function showGuess(turn: number): void {
  step.value = turn + 1
  // The button that had the focus goes with the verdict.
  next.value?.focus()
}

const title = computed(() =>
  end.value
    ? `${t('review.button')} · ${t(`tabs.${end.value.game}`)} · ${sidesText(end.value.match?.sides ?? [end.value])}`
    : t('review.button'),
)

function onKey(event: KeyboardEvent): void {
  const by = stepAlongRow(event)
  if (!by || event.target instanceof HTMLInputElement) return
  if (step.value === 0 && by > 0) next.value?.focus()
  go(by)
}
</script>

<template>
  <BaseDialog :title="title" :refusal="refusal" wide @close="emit('close')" @keydown="onKey">
    <RoundStage v-if="round" class="stage" :round="round" />
    <div v-else class="stage" />
    <MatchGuesses v-if="round?.match" class="sides" :round="round" :match="round.match" />
    <div class="coach" aria-live="polite" aria-atomic="true" data-testid="coach">
      <ReviewVerdict v-if="step === 0 && end && review" :end="end" :review="review" @show="showGuess" />
      <template v-else-if="round && (step > 0 || !wording)">
        <p v-if="guess" class="row">
          <b>{{ screenOf(round.game).describeGuess(guess, round).text }}</b>
          <span v-if="assessment" class="verdict" :class="assessment.verdict">{{
            t(`review.verdict.${assessment.verdict}`)
          }}</span>
          <span v-if="guess.hinted" class="muted small">{{ t('review.hinted') }}</span>
        </p>
        <p v-if="explanation">{{ explanation }}</p>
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
      <button
        ref="next"
        type="button"
        class="button primary"
        :aria-disabled="step === last"
        autofocus
        @click="go(1)"
      >
        {{ t('review.next') }}<ChevronRight />
      </button>
      <button v-if="end && hasCodes(end.game)" type="button" class="button quiet" @click="sharing = true">
        <Share2 />{{ t('share.button') }}
      </button>
    </template>
  </BaseDialog>
  <ShareDialog v-if="sharing" :round-id="roundId" @close="sharing = false" />
</template>

<style scoped>
.stage {
  flex: none;
  height: clamp(13.5rem, 40vh, 20rem);
}
.stage:has(+ .sides) {
  height: clamp(10.5rem, 40vh - 4rem, 20rem);
}

.coach {
  display: grid;
  flex: none;
  align-content: center;
  gap: var(--space-3);
  min-height: 9rem;
  padding: var(--space-5) var(--space-8);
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
  padding: 0 var(--space-6);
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
