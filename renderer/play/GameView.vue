<script setup lang="ts">
import type { GameId } from '../../shared/games'
import { computed, defineAsyncComponent as lazy, nextTick, useTemplateRef, watch } from 'vue'
import { isDialogOpen } from '../ui/composables'
import { t } from '../i18n'
import { useRound } from './useRound'
import { useSession } from '../app/useSession'
import { useScreen } from '../app/useScreen'
import { endsRun, RunSummary } from '../practice/run-end'
import GameToolbar from './GameToolbar.vue'
import LetterKeys from './LetterKeys.vue'
import MessageLine from './MessageLine.vue'
import RoundActions from './RoundActions.vue'
import RoundStage from './RoundStage.vue'
import { useLetterKeys } from './useLetterKeys'

const MatchStrip = lazy(() => import('../match/MatchStrip.vue'))
const MatchPodium = lazy(() => import('../match/MatchPodium.vue'))

const { gameId } = defineProps<{ gameId: GameId }>()
const session = useSession()
const screen = useScreen()
const game = useRound()
const line = useTemplateRef('line')

const round = computed(() =>
  game.view?.game === gameId && (game.view.match || game.view.playerId === session.data.playerId)
    ? game.view
    : undefined,
)
const isOver = computed(() => round.value !== undefined && round.value.status !== 'open')

async function focusBoard(): Promise<void> {
  await nextTick()
  if (!isDialogOpen()) line.value?.focus()
}

function onText(text: string): void {
  void (text === '!' ? game.giveUp() : game.guess(text))
  line.value?.focus()
}

/** A clicked key gives the focus back, or Enter and Space would press it again. */
function onPress(letter: string, byPointer: boolean): void {
  if (byPointer) onText(letter)
  else void game.guess(letter)
}

// Some children press Enter after every letter. Theirs must not whisk the result away.
let roundWithEnterHabit: string | undefined

useLetterKeys({
  hasKey: (letter) => round.value?.keys.some((key) => key.letter === letter) ?? false,
  onText,
  onComposing: () => line.value?.focus(),
  onEnter(event, followsLetter) {
    if (event.repeat) return event.preventDefault()
    if (followsLetter && !isOver.value) roundWithEnterHabit = round.value?.id
    if (followsLetter && roundWithEnterHabit === round.value?.id) return
    if (!isOver.value || (event.target instanceof Element && event.target.matches('.button'))) return
    event.preventDefault()
    void game.deal()
  },
})

// Focus on a tab or an on-screen key stays there; from anywhere else it comes to the board as rounds start and end.
watch(
  [() => round.value?.id, isOver],
  () => document.activeElement?.closest('[role=tablist], [role=toolbar]') ?? focusBoard(),
  { immediate: true, flush: 'post' },
)
</script>

<template>
  <div class="game">
    <GameToolbar :game="gameId" :over="isOver" @started="focusBoard" />
    <div
      v-if="round"
      class="round"
      data-testid="round"
      :data-status="round.status"
      :data-misses="round.misses"
    >
      <MatchStrip v-if="round.match" :match="round.match" :open="!isOver" />
      <RoundStage class="stage" :round="round" live>
        <MessageLine ref="line" :round="round" :message="game.message" @text="onText" />
        <RoundActions :round="round" @done="focusBoard" />
      </RoundStage>
      <RunSummary v-if="endsRun(round)" :round="round" />
      <MatchPodium v-else-if="round.match?.over" :match="round.match" />
      <LetterKeys v-else :round="round" :hinted="game.hintedKey" @press="onPress" />
    </div>
    <button v-else-if="screen.report" class="button retry" @click="game.open(gameId)">
      {{ t('app.retry') }}
    </button>
  </div>
</template>

<style scoped>
.game {
  display: flex;
  flex-direction: column;
  width: min(100%, 70rem);
  min-height: 100%;
  margin-inline: auto;
  padding: clamp(0.4rem, 3vh - 0.6rem, 1rem) 1rem clamp(0.5rem, 8vh - 2.2rem, 2rem);
}

.round {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: clamp(0.2rem, 4vh - 1.1rem, 1rem);
  padding-top: 0.3rem;
}
.stage {
  flex: 1;
  min-height: 14rem;
}
.retry {
  margin: auto;
}
</style>
