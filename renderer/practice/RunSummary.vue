<script setup lang="ts">
import { CalendarDays, PartyPopper, Target, UsersRound } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { REVISION_DECK } from '../../shared/choices'
import type { RoundView } from '../../shared/round/view'
import { isWork } from '../../shared/round/work'
import { api } from '../api'
import { t } from '../i18n'
import { useRound } from '../play/useRound'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import { useLoaded } from '../ui/composables'
import NextPlayerDialog from './NextPlayerDialog.vue'
import { useDeck } from './useDeck'

const MOST_NAMED = 8

const { round } = defineProps<{ round: RoundView }>()
const session = useSession()
const screen = useScreen()
const play = useRound()
const startDeck = useDeck()
const choosing = shallowRef(false)

const words = useLoaded(() => api.getRunWords(round.id))
const tricky = computed(() => (words.value ?? []).filter((word) => word.toPractise).map((word) => word.text))
const isOfSeveralLists = computed(() => ['tricky', REVISION_DECK].includes(round.run?.deck ?? ''))
const listId = computed(() => (isOfSeveralLists.value ? undefined : round.list?.id))
const others = computed(() => session.pupils.map(({ id }) => id).filter((id) => id !== round.playerId))

const praise = computed(() => {
  const all = words.value?.length ?? 0
  const right = all - tricky.value.length
  return t(right === all ? 'practice.allRight' : right === 0 ? 'practice.goodTry' : 'practice.wellDone', {
    right,
    all,
  })
})

function passTo(playerId: string): void {
  choosing.value = false
  // Tricky words and work are each player's own, so the next player goes on with whatever they were playing.
  if (listId.value && !isWork(round)) void startDeck(round.game, `list:${listId.value}`, playerId)
  else
    void screen.attempt(async () => {
      const isFromToday = isWork(round)
      await play.switchPlayer(playerId)
      if (isFromToday) screen.dialog = 'today'
    })
}

function nextPlayer(): void {
  const [only, ...more] = others.value
  if (only && more.length === 0) passTo(only)
  else choosing.value = true
}
</script>

<template>
  <section class="card summary" :aria-label="t('practice.summary')" data-testid="summary">
    <PartyPopper class="party" />
    <div class="grow" role="status">
      <template v-if="words">
        <h2>{{ praise }}</h2>
        <p v-if="tricky.length > 0" class="words">
          <span class="muted">{{ t('practice.toPractise') }}</span>
          <b :lang="round.language">{{
            ` ${tricky.slice(0, MOST_NAMED).join(', ')}${tricky.length > MOST_NAMED ? ' …' : ''}`
          }}</b>
        </p>
      </template>
    </div>
    <div class="row">
      <button
        v-if="tricky.length > 0"
        class="button primary"
        @click="startDeck(round.game, listId ? `missed:${listId}` : 'tricky')"
      >
        <Target />{{ t('practice.these') }}
      </button>
      <button v-if="isWork(round)" class="button" @click="screen.dialog = 'today'">
        <CalendarDays />{{ t('work.back') }}
      </button>
      <button v-if="others.length > 0" class="button" @click="nextPlayer">
        <UsersRound />{{ t('practice.nextPlayer') }}
      </button>
    </div>
    <NextPlayerDialog v-if="choosing" :players="others" @chosen="passTo" @close="choosing = false" />
  </section>
</template>

<style scoped>
.summary {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-5) var(--space-6);
  width: min(100%, 54rem);
  min-height: 6rem;
  margin-inline: auto;
  padding-block: var(--space-6);
  box-shadow: var(--shadow);
  animation: appear 0.3s;
}
.grow {
  flex-basis: 14rem;
}
h2 {
  font-size: var(--text-xl);
}
.party {
  box-sizing: content-box;
  width: 2rem;
  height: 2rem;
  padding: var(--space-6);
  border-radius: 50%;
  background: var(--sun-soft);
  animation: pop 0.5s var(--spring);
}
.words {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.words b {
  font-family: var(--font-letters);
}
</style>
