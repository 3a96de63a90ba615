<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { GameId } from '../../../shared/games'
import type { RoundView } from '../../../shared/round/view'
import AlbumSticker from '../../album/AlbumSticker.vue'
import { t } from '../../i18n'
import LetterKeys from '../../play/LetterKeys.vue'
import MessageLine from '../../play/MessageLine.vue'
import RoundStage from '../../stage/RoundStage.vue'
import { useRound } from '../../play/useRound'
import { useRoundOf } from '../../play/useRoundOf'
import { isDialogOpen } from '../../ui/composables'
import { useEnter } from '../../ui/enter-key'
import { eraseIn, isTypingKey, typeInto } from '../../ui/typing'
import GameFrame from '../../frame/GameFrame.vue'
import RoundActions from '../../frame/RoundActions.vue'

const { gameId } = defineProps<{ gameId: GameId }>()
const game = useRound()
const field = useTemplateRef('field')
const typed = shallowRef('')
const { isOver } = useRoundOf(() => gameId)
const enter = useEnter()

const focus = () => nextTick(() => isDialogOpen() || field.value?.focus())
watch(
  () => game.view?.id,
  () => (typed.value = ''),
)

/** Selected, so that Enter plays it and a letter replaces it. What the player has typed meanwhile stays. */
async function offer(text: string): Promise<void> {
  if (typed.value) return
  typed.value = text
  await nextTick()
  field.value?.select()
}
watch(
  () => game.hintedGuess,
  (hinted) => hinted && offer(hinted),
)

async function send(event: Event): Promise<void> {
  const text = typed.value
  if (isOver.value) {
    if (!enter.isEcho(event)) void game.deal()
    return
  }
  if (!text.trim()) return
  enter.noteSent(event)
  // Cleared at once, so that the next word can be typed while this one is saved.
  typed.value = ''
  void focus()
  await game.guess(text)
  if (game.message.tone === 'refusal') await offer(text)
}

function press(letter: string, byPointer: boolean): void {
  typeInto(field.value, letter)
  if (byPointer) void focus()
}

function erase(byPointer: boolean): void {
  eraseIn(field.value)
  if (byPointer) void focus()
}

useEventListener('keydown', (event) => {
  if (isDialogOpen() || event.metaKey || (event.ctrlKey && !event.altKey)) return
  if (event.key === '!') {
    event.preventDefault()
    void game.giveUp()
  } else if (isTypingKey(event)) field.value?.focus()
})

/** The keys show which letter may come next after those that are proven, and only then. */
function keysFor(round: RoundView): RoundView {
  const isAtGap = [...typed.value].length === round.tiles.length - 1
  return isAtGap ? round : { ...round, keys: round.keys.map(({ letter }) => ({ letter, state: 'free' })) }
}
</script>

<template>
  <GameFrame v-slot="{ round }" :game-id="gameId" @focus="focus">
    <RoundStage class="stage" :round="round" live>
      <template #reward><AlbumSticker :round="round" /></template>
      <MessageLine :round="round" :message="game.message" passive />
      <RoundActions :round="round" @done="focus" />
    </RoundStage>
    <form :class="{ resting: isOver }" @submit.prevent="send">
      <input
        ref="field"
        v-model="typed"
        :aria-label="t('round.typeHere')"
        :placeholder="isOver ? '' : t('round.typeHere')"
        :lang="round.language"
        :readonly="isOver"
        inputmode="none"
        maxlength="100"
        autocomplete="off"
        spellcheck="false"
      />
    </form>
    <LetterKeys
      :round="keysFor(round)"
      types-words
      @press="press"
      @erase="erase"
      @send="isOver || send($event)"
    />
  </GameFrame>
</template>

<style scoped>
.stage .line {
  min-height: 1.6rem;
}
form {
  align-self: center;
  width: min(100%, 22rem);
}
input {
  padding-block: 0;
  font: 700 var(--text-xl) var(--font-letters);
  text-align: center;
}
::placeholder {
  font: 600 var(--text-m) var(--font-ui);
}
/* It keeps the focus, for the Enter that starts the next round. */
.resting {
  opacity: 0;
}
</style>
