<script setup lang="ts">
import {
  BookA,
  CalendarDays,
  ChevronDown,
  CircleHelp,
  EyeOff,
  LogOut,
  RotateCw,
  Ticket,
  Users,
} from '@lucide/vue'
import { computed, defineAsyncComponent as lazy, shallowRef } from 'vue'
import { takesFrom, type GameId } from '../../shared/games'
import { hasMatches } from '../../shared/round/match'
import { inPlay } from '../choose/in-play'
import { useDailyWaiting } from '../daily/useDailyWaiting'
import SecretDialog from '../friends/SecretDialog.vue'
import { t } from '../i18n'
import { roundText } from '../play/match-wording'
import { useRound } from '../play/useRound'
import { useScreen } from '../state/useScreen'
import IconButton from '../ui/IconButton.vue'

const DIALOGS = {
  secret: SecretDialog,
  deck: lazy(() => import('../choose/DeckDialog.vue')),
  daily: lazy(() => import('../daily/DailyDialog.vue')),
  match: lazy(() => import('../match/MatchDialog.vue')),
  code: lazy(() => import('../friends/CodeDialog.vue')),
}

const { game } = defineProps<{ game: GameId }>()
const emit = defineEmits<{ started: [] }>()
const screen = useScreen()
const play = useRound()
const dialog = shallowRef<keyof typeof DIALOGS>()

const match = computed(() => (play.view?.game === game ? play.view.match : undefined))
const inMatch = computed(() => match.value?.over === false)

const isDailyWaiting = useDailyWaiting(() => game)
const choice = computed(() => inPlay(game))

function onStarted(): void {
  dialog.value = undefined
  emit('started')
}

function onSecretSent(): void {
  play.secretWanted = undefined
  emit('started')
}

function setSecret(): void {
  if (inMatch.value) void play.setMatchSecret()
  else dialog.value = 'secret'
}

const endMatch = () => play.endMatch().then(onStarted)
</script>

<template>
  <div class="toolbar" :class="{ roomy: inMatch }">
    <div class="choosing">
      <h2 v-if="match" class="truncate">{{ roundText(match) }}</h2>
      <button v-else class="button" :title="t('deck.title')" aria-haspopup="dialog" @click="dialog = 'deck'">
        <BookA /><span class="truncate">{{ choice }}</span
        ><ChevronDown />
      </button>
      <IconButton :icon="CircleHelp" class="quiet" :label="t('help.title')" @click="screen.dialog = 'help'" />
    </div>
    <slot />
    <button
      v-if="!match && takesFrom(game, 'daily')"
      class="button quiet"
      :class="{ waiting: isDailyWaiting }"
      :title="t(isDailyWaiting ? 'daily.waiting' : 'daily.button')"
      :aria-label="t('daily.button')"
      @click="dialog = 'daily'"
    >
      <CalendarDays /><span>{{ t('daily.button') }}</span>
    </button>
    <div v-if="takesFrom(game, 'friend')" class="friends" role="group" :aria-label="t('match.friends')">
      <button v-if="inMatch" class="button quiet" :title="t('match.end')" @click="endMatch">
        <LogOut /><span>{{ t('match.end') }}</span>
      </button>
      <button
        v-else-if="hasMatches(game)"
        class="button quiet"
        :title="t('match.button')"
        @click="dialog = 'match'"
      >
        <Users /><span>{{ t('match.button') }}</span>
      </button>
      <button class="button quiet" :title="t('secret.button')" @click="setSecret">
        <EyeOff /><span>{{ t('secret.button') }}</span>
      </button>
      <IconButton
        v-if="!inMatch"
        :icon="Ticket"
        class="quiet"
        :label="t('code.button')"
        @click="dialog = 'code'"
      />
    </div>
    <button class="button" @click="play.deal().then(onStarted)"><RotateCw />{{ t('round.new') }}</button>
    <component
      :is="DIALOGS[dialog]"
      v-if="dialog"
      :game="game"
      @close="dialog = undefined"
      @started="onStarted"
    />
    <SecretDialog
      v-else-if="play.secretWanted"
      :game="game"
      :for-match="play.secretWanted"
      @close="play.secretWanted = undefined"
      @started="onSecretSent"
    />
  </div>
</template>

<style scoped>
.toolbar {
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: var(--space-1);
}
.choosing {
  display: flex;
  flex: 1 1 12rem;
  gap: var(--space-1);
  min-width: 0;
}
h2 {
  align-self: center;
  padding-inline-start: var(--space-3);
  font-size: var(--text-xl);
}

.waiting {
  position: relative;
}
.waiting::after {
  content: '';
  position: absolute;
  inset: 0.45rem auto auto 1.45rem;
  width: 0.65rem;
  height: 0.65rem;
  border: 2px solid var(--page);
  border-radius: 50%;
  outline: 1px solid transparent;
  background: var(--accent);
}

/* The ways to play with other people read as one control. */
.friends {
  display: flex;
  margin-inline-end: var(--space-2);
  border-radius: var(--radius);
  background: var(--sunken);
}

/* Where labels do not fit, icons stand for them. English is short enough to keep its own for longer. */
@media (width < 1040px) {
  .button[title] > span:not(.truncate, :lang(en), .roomy *) {
    display: none;
  }
}

@media (700px <= width < 1040px) {
  :not(.roomy) > .friends .lucide:has(+ :lang(en)) {
    display: none;
  }
}

@media (width < 700px) {
  .button[title] > span:not(.truncate) {
    display: none;
  }
}
</style>
