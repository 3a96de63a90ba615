<script setup lang="ts">
import { ArrowRight, Eye, Flag, Hand, RotateCw, Speech } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { withoutWord } from '../../../shared/language/spelling'
import type { RoundView } from '../../../shared/round/view'
import { api, ApiError, isRefusal } from '../../api'
import { useScreen } from '../../app/useScreen'
import { useSession } from '../../app/useSession'
import { explain, t } from '../../i18n'
import { sound } from '../../play/sound'
import { useRound } from '../../play/useRound'
import { endsRun, RunSummary } from '../../practice/run-end'
import RunProgress from '../../practice/RunProgress.vue'
import HearButton from '../../speech/HearButton.vue'
import { useSpeech } from '../../speech/useSpeech'
import { isDialogOpen } from '../../ui/composables'
import type { Message } from '../screen'
import SpellField from './SpellField.vue'
import SpellKeys from './SpellKeys.vue'
import SpellSteps from './SpellSteps.vue'
import WordCard from './WordCard.vue'

const STRUCK_TWICE_MS = 500

const { round, dictation } = defineProps<{ round: RoundView; dictation: boolean }>()
const session = useSession()
const screen = useScreen()
const game = useRound()
const speech = useSpeech()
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
  return { text: t(round.status === 'won' ? 'spell.won' : 'spell.retyped', { secret }), tone: 'hit' }
})

async function retype(text: string): Promise<void> {
  try {
    const next = await api.retype(round.id, text)
    if (game.view?.id === next.id) game.view = next
    if (session.data.settings.sound) sound('hit')
  } catch (error) {
    if (!(error instanceof ApiError) || error.data.name !== 'NotLetterError') return screen.fail(error)
    if (isRefusal(error, 'spellingDiffers')) retyped.value = text.trim()
    refusal.value = { text: explain(error), tone: 'refusal' }
  }
}

let answeredAt = -Infinity
async function answer(text: string): Promise<void> {
  if (!text.trim() && performance.now() - answeredAt < STRUCK_TWICE_MS) return
  answeredAt = performance.now()
  if (step.value === 'retype') return retype(text)
  await game.guess(text)
  if (game.message.tone === 'refusal') refusal.value = { ...game.message }
}

/** A teacher's way with a sentence that holds the word: the word, the sentence, the word again. */
function dictate(): void {
  const { secret = '', clue: { text = '' } = {}, language } = round
  const isSentence = dictation && withoutWord(text, secret) !== text
  speech.say(isSentence ? `${secret}.\n${text}\n${secret}.` : secret, language)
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
    if (isDialogOpen()) return
    if (event.key === 'Enter') {
      // An Enter that is held or struck twice must not whisk the result away.
      const isEcho = step.value === 'done' && performance.now() - answeredAt < STRUCK_TWICE_MS
      if (event.repeat || isEcho) event.preventDefault()
      else if (event.target === document.body) onward.value?.click()
    } else if (/^(\p{L}|Dead|Process)$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
      // Starting to type covers the word, and the letter lands in the field wherever the focus was.
      if (step.value === 'look') isCovered.value = true
      if (isTyping.value) void focus()
    }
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
    <WordCard
      class="paper"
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
    </div>

    <RunSummary v-if="isLast" :round="round" />
    <SpellKeys
      v-else
      :class="{ resting: !isTyping }"
      :round="round"
      @type="field?.type($event)"
      @erase="field?.erase()"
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
  gap: clamp(0.35rem, 3vh - 0.75rem, 1rem);
  padding-top: 0.4rem;
}
.where {
  justify-content: space-between;
  width: min(100%, 44rem);
  margin-inline: auto;
}
.paper {
  flex: 1 0 auto;
  max-height: max(15rem, 30vh);
}

.message {
  color: var(--muted);
  font-size: 1.15rem;
  font-weight: 800;
  line-height: 1.25;
  text-align: center;
  overflow-wrap: anywhere;
}
.message span {
  display: inline-block;
  padding: 0.1rem 0.9rem;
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
  gap: 0.5rem;
}
.controls > .quiet {
  flex: none;
}
.large {
  min-width: 13rem;
  min-height: var(--control);
  font-size: 1.4rem;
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
