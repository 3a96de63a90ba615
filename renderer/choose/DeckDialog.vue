<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import { shallowRef, watch } from 'vue'
import { GAMES, type GameId } from '../../shared/games'
import { api } from '../api'
import { t } from '../i18n'
import { useRound } from '../play/useRound'
import VoiceStatus from '../speech/VoiceStatus.vue'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import BaseDialog from '../ui/BaseDialog.vue'
import { useLoaded, useSubmit } from '../ui/composables'
import DeckFields, { type DeckChoice } from './DeckFields.vue'

const { game } = defineProps<{ game: GameId }>()
const emit = defineEmits<{ close: []; started: [] }>()
const session = useSession()
const screen = useScreen()
const play = useRound()
const { refusal, submit } = useSubmit()

const { hasDecks } = GAMES[game]
const { language, difficulty, missesAllowed, decks } = session.data.preferences
const chosen = shallowRef<DeckChoice>({
  language,
  difficulty,
  missesAllowed,
  deck: decks[game]?.replace('missed:', 'list:') ?? 'all',
})

const tricky = useLoaded(async () => (hasDecks ? api.countTrickyWords(session.data.playerId, game) : 0))
watch(tricky, (count) => {
  if (count === 0 && chosen.value.deck === 'tricky') chosen.value = { ...chosen.value, deck: 'all' }
})

const choose = () =>
  submit(async () => {
    const { deck, ...choice } = chosen.value
    await play.start({
      kind: 'deal',
      choice: { ...choice, decks: { ...decks, ...(hasDecks && { [game]: deck }) } },
    })
    emit('started')
  })
</script>

<template>
  <BaseDialog :title="t('deck.title')" :refusal="refusal" @close="emit('close')" @submit="choose">
    <DeckFields v-model="chosen" :game="game">
      <template #decks>
        <option v-if="tricky" value="tricky">{{ t('practice.tricky') }} ({{ tricky }})</option>
      </template>
      <template #firstWords>
        <div class="note small">
          <p>{{ t('deck.firstNote') }}</p>
          <VoiceStatus :language="chosen.language" />
        </div>
      </template>
    </DeckFields>
    <template #actions>
      <button type="button" class="button quiet help" @click="screen.dialog = 'help'">
        <CircleHelp />{{ t('help.title') }}
      </button>
      <button class="button primary">{{ t('deck.play') }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.help {
  margin-inline-end: auto;
}
</style>
