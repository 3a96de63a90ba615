<script setup lang="ts">
import { ArrowRight, EarOff } from '@lucide/vue'
import { computed, nextTick, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { saysSomething } from '../../../shared/language/covered-clue'
import type { RoundView } from '../../../shared/round/view'
import BearCompanion from '../../drawing/BearCompanion.vue'
import { t } from '../../i18n'
import type { Message } from '../../play/game-screen'
import { useRound } from '../../play/useRound'
import { useScreen } from '../../state/useScreen'
import { isDialogOpen } from '../../ui/composables'
import { once } from '../../ui/double-clicks'
import HearButtons from './HearButtons.vue'
import { onTyping } from './on-typing'
import SpellField from './SpellField.vue'
import SpellKeys from './SpellKeys.vue'
import SpellLayout from './SpellLayout.vue'
import type { Dictation } from './useDictation'
import { useSpokenWord } from './useSpokenWord'
import WordCard from './WordCard.vue'

const { round, dictation } = defineProps<{ round: RoundView; dictation: Dictation }>()
const screen = useScreen()
const game = useRound()
const field = useTemplateRef('field')
const { canSay, isDictated, isUnheard, listenText, say } = useSpokenWord(
  () => round,
  () => (dictation === 'on' ? 'dictation' : 'no'),
)

const number = computed(() => round.run?.number ?? 1)
const hasClue = computed(() => saysSomething(round.clue?.text ?? ''))
const refusal = shallowRef<Message>()

const message = computed((): Message => {
  if (refusal.value) return refusal.value
  if (round.status !== 'open') return { text: t('test.saved'), tone: 'plain' }
  if (isDictated.value) return { text: listenText.value, tone: 'plain' }
  return {
    text: hasClue.value ? t('test.byClue') : t('test.byAdult', { number: number.value }),
    tone: 'plain',
  }
})

async function answer(text: string): Promise<void> {
  // An Enter that is struck twice finds the next word's field empty.
  if (!text.trim()) return
  await game.guess(text)
  if (game.message.tone === 'refusal') refusal.value = { ...game.message }
}

/** If the attempt has been closed meanwhile, the word that comes is none of the test's, and Today says what is left. */
async function goOn(): Promise<void> {
  await game.deal()
  if (!game.view?.task) screen.dialog = 'today'
}

// There is no result to look at.
watch(
  () => round.status,
  (status) => status === 'answered' && void goOn(),
  { immediate: true },
)

async function focus(): Promise<void> {
  await nextTick()
  if (!isDialogOpen()) field.value?.focus()
}
defineExpose({ focus })
onMounted(focus)
onTyping(focus)
</script>

<template>
  <SpellLayout :round="round" :message="message">
    <template #steps
      ><b class="muted">{{ t('assign.test') }}</b></template
    >
    <template #bear
      ><BearCompanion mood="calm" :cheers="false" :celebrates="false" :has-star="false"
    /></template>
    <template #card>
      <WordCard data-testid="board" data-text="" :round="round" covered>
        <HearButtons v-if="canSay" :large="isDictated" @say="say" />
        <button v-if="isDictated" class="button" @mousedown.prevent @click="isUnheard = true">
          <EarOff />{{ t('speech.cannotHear') }}
        </button>
        <b v-else class="number">{{ number }}</b>
      </WordCard>
    </template>
    <template #controls>
      <template v-if="round.status === 'open'">
        <SpellField ref="field" :language="round.language" @answer="answer" />
        <button class="button quiet" @click="once($event, game.giveUp)">{{ t('test.skip') }}</button>
      </template>
      <button v-else class="button onward" @click="goOn">{{ t('spell.next') }}<ArrowRight /></button>
    </template>
    <SpellKeys :round="round" @type="field?.type($event)" @erase="field?.erase()" @send="field?.send()" />
  </SpellLayout>
</template>

<style scoped>
.number {
  padding-inline: var(--space-8);
  color: white;
  font-size: var(--text-4xl);
  line-height: 1;
}
.word-card :deep(.clue) {
  padding-block: var(--space-3);
  font-size: var(--text-2xl);
}
.onward {
  min-height: var(--control);
}
</style>
