<script setup lang="ts">
import { BookA, ChevronDown, EyeOff, LogOut, RotateCw, Users } from '@lucide/vue'
import { computed, defineAsyncComponent as lazy, shallowRef } from 'vue'
import { takesFrom, type GameId } from '../../shared/games'
import { hasMatches } from '../../shared/round/match'
import { inPlay } from '../choose/in-play'
import SecretDialog from '../friends/SecretDialog.vue'
import { t } from '../i18n'
import { roundText } from '../play/match-wording'
import { useRound } from '../play/useRound'
import FirstWordsTools from '../stage/first-words/FirstWordsTools.vue'
import { useChildScreen } from '../stage/first-words/useChildScreen'
import MenuButton from '../ui/MenuButton.vue'
import LevelSwitch from './LevelSwitch.vue'

const DIALOGS = {
  secret: SecretDialog,
  deck: lazy(() => import('../choose/DeckDialog.vue')),
  match: lazy(() => import('../match/MatchDialog.vue')),
  code: lazy(() => import('../friends/CodeDialog.vue')),
}

const { game } = defineProps<{ game: GameId }>()
const emit = defineEmits<{ started: [] }>()
const child = useChildScreen()
const play = useRound()
const dialog = shallowRef<keyof typeof DIALOGS>()

const match = computed(() => (play.view?.game === game ? play.view.match : undefined))
const inMatch = computed(() => match.value?.over === false)

const choice = computed(() => inPlay(game))

const opening = (name: keyof typeof DIALOGS) => () => (dialog.value = name)
const withFriends = computed(() => [
  ...(hasMatches(game) ? [{ label: t('match.button'), choose: opening('match') }] : []),
  { label: t('secret.button'), choose: opening('secret') },
  { label: t('code.button'), choose: opening('code') },
])

function onStarted(): void {
  dialog.value = undefined
  emit('started')
}

function onSecretSent(): void {
  play.secretWanted = undefined
  emit('started')
}

const endMatch = () => play.endMatch().then(onStarted)
</script>

<template>
  <div class="toolbar">
    <template v-if="!child.isBare">
      <LevelSwitch :game="game" />
      <div class="choosing">
        <h2 v-if="match" class="truncate">{{ roundText(match) }}</h2>
        <button
          v-else
          class="button"
          :title="t('deck.title')"
          aria-haspopup="dialog"
          @click="dialog = 'deck'"
        >
          <BookA /><span class="truncate">{{ choice }}</span
          ><ChevronDown />
        </button>
      </div>
      <slot />
      <template v-if="inMatch">
        <button class="button quiet" @click="endMatch"><LogOut />{{ t('match.end') }}</button>
        <button class="button quiet" @click="play.setMatchSecret"><EyeOff />{{ t('secret.button') }}</button>
      </template>
      <MenuButton v-else-if="takesFrom(game, 'friend')" :items="withFriends"
        ><Users />{{ t('match.friends') }}</MenuButton
      >
      <button class="button" @click="play.deal().then(onStarted)"><RotateCw />{{ t('round.new') }}</button>
    </template>
    <FirstWordsTools v-if="child.round" :round="child.round" @done="emit('started')" />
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
  gap: var(--space-2);
}
.choosing {
  display: flex;
  flex: 1 1 8rem;
  min-width: 0;
}
h2 {
  align-self: center;
  padding-inline-start: var(--space-3);
  font-size: max(var(--text-xl), var(--far-text));
}
</style>
