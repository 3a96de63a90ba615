<script setup lang="ts">
import { ArrowRight, EarOff, Eye, Flag, Hand, RotateCw } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { RoundView } from '../../../shared/round/view'
import { isWork } from '../../../shared/round/work'
import { ApiError, isRefusal } from '../../api'
import { explain, t } from '../../i18n'
import AlbumSticker from '../../album/AlbumSticker.vue'
import { useRewards } from '../../album/useRewards'
import BearCompanion from '../../drawing/BearCompanion.vue'
import type { Mood } from '../../drawing/mood'
import type { Message } from '../../play/game-screen'
import HearButton from '../../play/HearButton.vue'
import { useRound } from '../../play/useRound'
import { endsRun, RunSummary } from '../../practice/run-end'
import { useScreen } from '../../state/useScreen'
import { isDialogOpen } from '../../ui/composables'
import { useEnter } from '../../ui/enter-key'
import HearButtons from './HearButtons.vue'
import { onTyping } from './on-typing'
import SpellField from './SpellField.vue'
import SpellKeys from './SpellKeys.vue'
import SpellLayout from './SpellLayout.vue'
import SpellSteps from './SpellSteps.vue'
import type { Dictation } from './useDictation'
import { useSpokenWord } from './useSpokenWord'
import WordCard from './WordCard.vue'

const { round, dictation } = defineProps<{ round: RoundView; dictation: Dictation }>()
const screen = useScreen()
const game = useRound()
const field = useTemplateRef('field')
const onward = useTemplateRef('onward')

const { canSay, isDictated, isUnheard, listenText, say } = useSpokenWord(
  () => round,
  () => (dictation === 'on' ? 'dictation' : 'word'),
)
const isCovered = shallowRef(false)
const step = computed(() => {
  // A word that cannot be heard is shown.
  if (round.status === 'open') return isDictated.value || isCovered.value ? 'write' : 'look'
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
const isUnseen = computed(() => round.wordShown === false)
const writeText = computed(() => {
  if (isDictated.value) return listenText.value
  return t(dictation !== 'off' && isUnseen.value ? 'spell.writeUnheard' : 'spell.write')
})
const message = computed((): Message => {
  const secret = round.secret ?? ''
  if (refusal.value) return refusal.value
  if (step.value === 'look')
    return { text: t(dictation === 'off' ? 'spell.look' : 'spell.lookInstead'), tone: 'plain' }
  if (step.value === 'write') return { text: writeText.value, tone: 'plain' }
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

// Whether the word was seen decides whether it can be learned.
watch(step, (now) => now === 'look' && isUnseen.value && void game.showWord(), { immediate: true })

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

function showInstead(): void {
  isUnheard.value = true
  isCovered.value = false
}

onTyping(() => {
  // Starting to type covers the word, and the letter lands in the field wherever the focus was.
  if (step.value === 'look') isCovered.value = true
  if (isTyping.value) void focus()
})
</script>

<template>
  <SpellLayout :round="round" :message="message">
    <template #steps>
      <SpellSteps :step="step === 'look' || step === 'write' ? step : 'check'" :dictation="isDictated" />
    </template>
    <template #bear>
      <BearCompanion :mood="mood" :cheers="isRight" :celebrates="isLearned || isLast" :has-star="isLearned" />
    </template>
    <template #card>
      <WordCard
        data-testid="board"
        :data-text="step === 'write' ? round.boardText : round.secret"
        :round="round"
        :covered="step === 'write'"
        :wrong="wrong"
        :right="isRight"
      >
        <HearButtons v-if="canSay" :large="isDictated" @say="say" />
        <button v-if="isDictated" class="button" @click="showInstead">
          <EarOff />{{ t('speech.cannotHear') }}
        </button>
        <!-- The field goes with the cover, so that the word cannot be copied bit by bit. -->
        <button v-else class="button" @click="isCovered = false">
          <Eye />{{ t(isUnseen ? 'spell.steps.look' : 'spell.lookAgain') }}
        </button>
      </WordCard>
    </template>

    <template #controls>
      <template v-if="isTyping">
        <!-- Once writing has begun, the word stays covered although the voice fails. -->
        <SpellField
          ref="field"
          :key="step"
          :language="round.language"
          @input="isCovered = true"
          @answer="answer"
        />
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
      <button v-else-if="!isLast" ref="onward" class="button primary large" @click="game.deal">
        {{ t('spell.next') }}<ArrowRight />
      </button>
      <button v-else-if="!isWork(round)" ref="onward" class="button" @click="game.deal">
        <RotateCw />{{ t('spell.again') }}
      </button>
      <HearButton v-if="step !== 'write'" :round="round" />
      <AlbumSticker :round="round" />
    </template>

    <RunSummary v-if="isLast" :round="round" />
    <SpellKeys
      v-else
      :class="{ resting: !isTyping }"
      :round="round"
      @type="field?.type($event)"
      @erase="field?.erase()"
      @send="field?.send()"
    />
  </SpellLayout>
</template>

<style scoped>
.large {
  min-width: 13rem;
  min-height: var(--control);
  font-size: var(--text-2xl);
}

/* They keep their room, so that nothing jumps when the word is covered. */
.resting {
  visibility: hidden;
}
</style>
