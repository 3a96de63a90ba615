<script setup lang="ts">
import { defineAsyncComponent as lazy, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { GameId } from '../../shared/games'
import AlbumSticker from '../album/AlbumSticker.vue'
import LetterKeys from '../play/LetterKeys.vue'
import MessageLine from '../play/MessageLine.vue'
import SolveForm from '../play/SolveForm.vue'
import { firstWordsScreen } from '../stage/first-words'
import RoundStage from '../stage/RoundStage.vue'
import { useLetterKeys } from '../play/useLetterKeys'
import { useRound } from '../play/useRound'
import { useRoundOf } from '../play/useRoundOf'
import { endsRun, RunSummary } from '../practice/run-end'
import { isDialogOpen } from '../ui/composables'
import GameFrame from './GameFrame.vue'
import RoundActions from './RoundActions.vue'

const MatchStrip = lazy(() => import('../match/MatchStrip.vue'))
const MatchPodium = lazy(() => import('../match/MatchPodium.vue'))

const { gameId } = defineProps<{ gameId: GameId }>()
const game = useRound()
const line = useTemplateRef('line')
const solveForm = useTemplateRef('solveForm')
const isSolving = shallowRef(false)

const { round, isOver } = useRoundOf(() => gameId)

watch([() => round.value?.id, isOver], () => (isSolving.value = false))

async function focusBoard(): Promise<void> {
  isSolving.value = false
  await nextTick()
  if (!isDialogOpen()) line.value?.focus()
}

function onText(text: string): void {
  if (text === '!') void game.giveUp()
  else void game.guess(text)
  line.value?.focus()
}

/** A clicked key gives the focus back, or Enter and Space would press it again. */
function onPress(letter: string, byPointer: boolean): void {
  if (solveForm.value) solveForm.value.type(letter, byPointer)
  else if (byPointer) onText(letter)
  else void game.guess(letter)
}

// Some children press Enter after every letter. Theirs must not whisk the result away.
let roundWithEnterHabit: string | undefined

useLetterKeys({
  isPaused: () => isSolving.value,
  hasKey: (letter) => round.value?.keys.some((key) => key.letter === letter) ?? false,
  onText,
  onComposing: () => line.value?.focus(),
  onEnter(event, followsLetter) {
    if (followsLetter && !isOver.value) roundWithEnterHabit = round.value?.id
    if (followsLetter && roundWithEnterHabit === round.value?.id) return
    if (!isOver.value || (event.target instanceof Element && event.target.matches('.button'))) return
    event.preventDefault()
    void game.deal()
  },
})
</script>

<template>
  <GameFrame v-slot="{ round: shown }" :game-id="gameId" @focus="focusBoard">
    <MatchStrip v-if="shown.match" :match="shown.match" :open="!isOver" />
    <RoundStage class="stage" :round="shown" live>
      <template #reward><AlbumSticker :round="shown" /></template>
      <MessageLine v-show="!isSolving" ref="line" :round="shown" :message="game.message" @text="onText" />
      <SolveForm v-if="isSolving" ref="solveForm" :round="shown" @done="focusBoard" />
      <component
        :is="firstWordsScreen(shown).actions ?? RoundActions"
        v-else
        :round="shown"
        @done="focusBoard"
        @solve="isSolving = true"
      />
    </RoundStage>
    <RunSummary v-if="endsRun(shown)" :round="shown" />
    <MatchPodium v-else-if="shown.match?.over" :match="shown.match" />
    <LetterKeys v-else :round="shown" :hinted="game.hintedGuess" @press="onPress" />
  </GameFrame>
</template>
