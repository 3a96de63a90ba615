<script setup lang="ts">
import { BookA, CalendarDays, ChevronDown, CircleHelp, EyeOff, RotateCw, Ticket } from '@lucide/vue'
import { computed, defineAsyncComponent as lazy, shallowRef } from 'vue'
import { parseDeck } from '../../shared/choices'
import { GAMES, type GameId } from '../../shared/games'
import SecretDialog from './SecretDialog.vue'
import { languageName, t } from '../i18n'
import { useRound } from './useRound'
import { useSession } from '../app/useSession'
import { useScreen } from '../app/useScreen'
import IconButton from '../ui/IconButton.vue'

const DIALOGS = {
  secret: SecretDialog,
  deck: lazy(() => import('./DeckDialog.vue')),
  daily: lazy(() => import('./DailyDialog.vue')),
  code: lazy(() => import('./CodeDialog.vue')),
}

const { game } = defineProps<{ game: GameId; over: boolean }>()
const emit = defineEmits<{ started: [] }>()
const session = useSession()
const screen = useScreen()
const play = useRound()
const dialog = shallowRef<keyof typeof DIALOGS>()

const choice = computed(() => {
  const { language, difficulty, decks } = session.data.preferences
  if (!GAMES[game].hasDecks) return languageName(language)
  const deck = parseDeck(decks[game])
  const list = deck.kind === 'pack' ? undefined : session.data.lists.find(({ id }) => id === deck.listId)
  if (list) return deck.kind === 'missed' ? t('deck.missed', { name: list.name }) : list.name
  const category = deck.kind === 'pack' && deck.category !== 'all' && t(`categories.${deck.category}`)
  return [languageName(language), category, difficulty !== 'any' && t(`deck.${difficulty}`)]
    .filter(Boolean)
    .join(' · ')
})

function onStarted(): void {
  dialog.value = undefined
  emit('started')
}
</script>

<template>
  <div class="toolbar">
    <div class="choosing">
      <button class="button" :title="t('deck.title')" aria-haspopup="dialog" @click="dialog = 'deck'">
        <BookA /><span class="truncate">{{ choice }}</span
        ><ChevronDown />
      </button>
      <IconButton :icon="CircleHelp" class="quiet" :label="t('help.title')" @click="screen.dialog = 'help'" />
    </div>
    <slot />
    <template v-if="!GAMES[game].showsSecret">
      <button class="button quiet" :title="t('daily.button')" @click="dialog = 'daily'">
        <CalendarDays /><span>{{ t('daily.button') }}</span>
      </button>
      <button class="button quiet" :title="t('code.button')" @click="dialog = 'code'">
        <Ticket /><span>{{ t('code.button') }}</span>
      </button>
      <button class="button quiet" :title="t('secret.button')" @click="dialog = 'secret'">
        <EyeOff /><span>{{ t('secret.button') }}</span>
      </button>
    </template>
    <button class="button" :class="{ primary: over }" @click="play.deal().then(onStarted)">
      <RotateCw />{{ t('round.new') }}
    </button>
    <component
      :is="DIALOGS[dialog]"
      v-if="dialog"
      :game="game"
      @close="dialog = undefined"
      @started="onStarted"
    />
  </div>
</template>

<style scoped>
.toolbar {
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: 0.15rem;
}
.choosing {
  display: flex;
  flex: 1 1 12rem;
  gap: 0.15rem;
  min-width: 0;
}

/* Where labels do not fit, icons stand for them. English is short enough to keep its own for longer. */
@media (width < 1040px) {
  .button[title] > span:not(.truncate, :lang(en)) {
    display: none;
  }
}

@media (width < 700px) {
  .button[title] > span:not(.truncate) {
    display: none;
  }
}
</style>
