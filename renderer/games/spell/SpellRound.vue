<script setup lang="ts">
import { ArrowRight, Eye, Flag, Hand, RotateCw, Speech } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { withoutWord } from '../../../shared/language/covered-clue'
import type { RoundView } from '../../../shared/round/view'
import { ApiError, isRefusal } from '../../api'
import { explain, t } from '../../i18n'
import AlbumSticker from '../../album/AlbumSticker.vue'
import { useRewards } from '../../album/useRewards'
import BearCompanion from '../../drawing/BearCompanion.vue'
import type { Mood } from '../../drawing/mood'
import type { Message } from '../../play/game-screen'
import HearButton from '../../play/HearButton.vue'
import RunProgress from '../../play/RunProgress.vue'
import { useRound } from '../../play/useRound'
import { useRoundSpeech } from '../../play/useRoundSpeech'
import { endsRun, RunSummary } from '../../practice/run-end'
import { useSpeech } from '../../speech/useSpeech'
import { useScreen } from '../../state/useScreen'
import { isDialogOpen } from '../../ui/composables'
import { useEnter } from '../../ui/enter-key'
import SpellField from './SpellField.vue'
import SpellKeys from './SpellKeys.vue'
import SpellSteps from './SpellSteps.vue'
import WordCard from './WordCard.vue'

const { round, dictation } = defineProps<{ round: RoundView; dictation: boolean }>()
const screen = useScreen()
const game = useRound()
const speech = useSpeech()
const roundSpeech = useRoundSpeech()
const field = useTemplateRef('field')
const onward = useTemplateRef('onward')

const isCovered = shallowRef(false)
const step = computed(() => {
  if (round.status === 'open') return dictation || isCovered.value ? 'write' : 'look'
  return round.toRetype ? 'retype' : 'done'
})
const isTyping = computed(() => step.value === 'write' || step.value === 'retype')
const isLast = computed(() => step.value === 'done' && endsRun(round))
const isRight = computed(() => step.value === 'done' && round.status !== 'given-up')

const rewards = useRewards()
const isLearned = computed(() => rewards.of(round)?.isLearned ?? false)
// A slip never makes the bear sad.
const mood = computed((): Mood => (isRight.value ? 'joyful' : step.value === 'look' ? 'happy' : 'calm'))

const retyped = shallowRef<string>()
const wrong = computed(() =>
  step.value === 'retype' ? (retyped.value ?? round.guesses[0]?.text) : undefined,
)
const refusal = shallowRef<Message>()
const message = computed((): Message => {
  const secret = round.secret ?? ''
  if (refusal.value) return refusal.value
  if (step.value === 'look') return { text: t('spell.look'), tone: 'plain' }
  if (step.value === 'write') return { text: t(dictation ? 'spell.listen' : 'spell.write'), tone: 'plain' }
  if (step.value === 'retype') return { text: t('spell.retype'), tone: 'hint' }
  if (round.status === 'given-up') return { text: t('round.was.spell', { secret }), tone: 'hint' }
  if (isLearned.value) return { text: t('spell.learned', { secret }), tone: 'hit' }
  return { text: t(round.status === 'won' ? 'spell.won' : 'spell.retyped', { secret }), tone: 'hit' }
})

async function retype(text: string): Promise<void> {
  try {
    await game.retype(text)
  } catch (error) {
    if (!(error instanceof ApiError) || error.data.name !== 'NotLetterError') return screen.fail(error)
    if (isRefusal(error, 'spellingDiffers')) retyped.value = text.trim()
    refusal.value = { text: explain(error), tone: 'refusal' }
  }
}

const enter = useEnter((event) => {
  if (step.value === 'done' && enter.isEcho(event)) event.preventDefault()
  else if (event.target === document.body) onward.value?.click()
})

async function answer(text: string, event: Event): Promise<void> {
  if (!text.trim() && enter.isEcho(event)) return
  enter.noteSent(event)
  if (step.value === 'retype') return retype(text)
  await game.guess(text)
  if (game.message.tone === 'refusal') refusal.value = { ...game.message }
}

/** A teacher's way with a sentence that holds the word: the word, the sentence, the word again. */
function dictate(): void {
  const { secret = '', clue: { text = '' } = {}, language } = round
  const isSentence = dictation && withoutWord(text, secret) !== text
  roundSpeech.say(isSentence ? `${secret}.\n${text}\n${secret}.` : secret, language)
}

// Once for each word, as soon as there is a voice.
watch(
  [() => speech.canSay(round.language), () => dictation],
  ([canSay]) => canSay && round.status === 'open' && dictate(),
  { immediate: true },
)

async function focus(): Promise<void> {
  await nextTick()
  if (!isDialogOpen()) (field.value ?? onward.value)?.focus()
}
defineExpose({ focus })

watch(
  step,
  () => {
    refusal.value = undefined
    void focus()
  },
  { immediate: true },
)

useEventListener(
  'keydown',
  (event) => {
    if (isDialogOpen() || event.ctrlKey || event.metaKey || !/^(\p{L}|Dead|Process)$/u.test(event.key)) return
    // Starting to type covers the word, and the letter lands in the field wherever the focus was.
    if (step.value === 'look') isCovered.value = true
    if (isTyping.value) void focus()
  },
  { capture: true },
)
</script>

<template>
  <div class="round" data-testid="round" :data-status="round.status" :data-misses="round.misses">
    <div class="row where">
      <SpellSteps :step="step === 'look' || step === 'write' ? step : 'check'" :dictation="dictation" />
      <RunProgress :round="round" />
    </div>
    <div class="paper">
      <BearCompanion
        class="bear"
        :mood="mood"
        :cheers="isRight"
        :celebrates="isLearned || isLast"
        :has-star="isLearned"
      />
      <WordCard
        data-testid="board"
        :data-text="step === 'write' ? round.boardText : round.secret"
        :round="round"
        :covered="step === 'write'"
        :wrong="wrong"
        :right="isRight"
      >
        <button
          v-if="speech.canSay(round.language)"
          class="button"
          :class="{ large: dictation, speaking: speech.isSpeaking }"
          @mousedown.prevent
          @click="dictate"
        >
          <Speech />{{ t('speech.hear') }}
        </button>
        <span v-else-if="dictation" class="button">{{ t('speech.searching') }}</span>
        <!-- The field goes with the cover, so that the word cannot be copied bit by bit. -->
        <button v-if="!dictation" class="button" @click="isCovered = false">
          <Eye />{{ t('spell.lookAgain') }}
        </button>
      </WordCard>
    </div>

    <p class="message" :class="message.tone" data-testid="message" aria-live="polite" aria-atomic="true">
      <span :key="message.text">{{ message.text }}</span>
    </p>
    <span hidden data-testid="guessed" :data-text="round.guessedText" />

    <div class="controls">
      <template v-if="isTyping">
        <SpellField ref="field" :key="step" :language="round.language" @answer="answer" />
        <button v-if="step === 'write'" class="button quiet" @click="game.giveUp">
          <Flag />{{ t('round.giveUp') }}
        </button>
      </template>
      <button
        v-else-if="step === 'look'"
        ref="onward"
        class="button primary large"
        aria-describedby="spelled-out"
        @click="isCovered = true"
      >
        <Hand />{{ t('spell.cover') }}
      </button>
      <button v-else-if="isLast" ref="onward" class="button" @click="game.deal">
        <RotateCw />{{ t('spell.again') }}
      </button>
      <button v-else ref="onward" class="button primary large" @click="game.deal">
        {{ t('spell.next') }}<ArrowRight />
      </button>
      <HearButton v-if="step !== 'write'" :round="round" />
      <AlbumSticker :round="round" />
    </div>

    <RunSummary v-if="isLast" :round="round" />
    <SpellKeys
      v-else
      :class="{ resting: !isTyping }"
      :round="round"
      @type="field?.type($event)"
      @erase="field?.erase()"
      @send="field?.send()"
    />
  </div>
</template>

<style scoped>
.round {
  --control: clamp(3rem, 7.5vh, 4rem);
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  gap: clamp(var(--space-3), 3vh - 0.75rem, var(--space-8));
  padding-top: var(--space-4);
}
.where {
  justify-content: space-between;
  width: min(100%, 44rem);
  margin-inline: auto;
}
.paper {
  --bear: clamp(4.5rem, 12vw, 9rem);
  display: flex;
  flex: 1 0 auto;
  justify-content: center;
  gap: var(--space-5);
  max-height: max(15rem, 30vh);
}
.paper > .word-card {
  flex: 0 1 44rem;
  min-width: 0;
  margin: 0;
}
.bear {
  flex: 0 0 var(--bear);
}
/* Where there is room, it keeps the card in the middle. */
.paper::after {
  content: '';
  flex: 0 1000 var(--bear);
}

.message {
  color: var(--muted);
  font-size: var(--text-l);
  font-weight: 800;
  line-height: 1.25;
  text-align: center;
  overflow-wrap: anywhere;
}
.message span {
  display: inline-block;
  padding: var(--space-1) var(--space-7);
  border-radius: 1rem;
  animation: appear 0.25s;
}
.hit {
  color: var(--hit);
}
.hint,
.refusal {
  color: var(--ink);
}
.refusal span {
  background: var(--sun-soft);
}

.controls {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-5);
}
.controls > .quiet {
  flex: none;
}
.large {
  min-width: 13rem;
  min-height: var(--control);
  font-size: var(--text-2xl);
}
.speaking .lucide {
  color: var(--accent);
  scale: 1.2;
}

/* They keep their room, so that nothing jumps when the word is covered. */
.resting {
  visibility: hidden;
}
</style>
