<script setup lang="ts">
import { Target } from '@lucide/vue'
import { GAMES } from '../../shared/games'
import { api } from '../api'
import { t } from '../i18n'
import { useSession } from '../state/useSession'
import { useLoaded } from '../ui/composables'
import { useDeck } from './useDeck'

const session = useSession()
const startDeck = useDeck()
const game = GAMES[session.data.game].hasDecks ? session.data.game : 'hangman'
const count = useLoaded(() => api.countTrickyWords(session.data.playerId, game))
</script>

<template>
  <button v-if="count" class="button" @click="startDeck(game, 'tricky')">
    <Target /><b>{{ t('practice.tricky') }}</b
    ><span class="muted">{{ t('practice.trickyCount', { n: count }) }}</span>
  </button>
</template>

<style scoped>
.button {
  align-self: start;
  gap: var(--space-6);
  background: var(--sun-soft);
}
</style>
