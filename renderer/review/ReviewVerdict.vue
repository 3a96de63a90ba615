<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Review } from '../../shared/coach/types'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { screenOf } from '../play/game-screen'
import { wordingOf } from './wording'

/** `end` is the finished round. */
const { end, review } = defineProps<{ end: RoundView; review: Review }>()
const emit = defineEmits<{ show: [turn: number] }>()

const counts = computed(() => wordingOf(end)?.counts ?? 'misses')
const sides = computed(() => {
  const { won, misses, guesses } = review.coach
  return [
    { name: t('review.you'), won: end.status === 'won', misses: end.misses, guesses: end.turn },
    { name: t('review.coach'), won, misses, guesses: guesses.length },
  ]
})

const outcome = computed(() => {
  const [player = 0, coach = 0] = sides.value.map((side) => (side.won ? side[counts.value] : Infinity))
  if (player === coach) return player === Infinity ? 'bothLost' : 'level'
  return player < coach ? 'ahead' : 'behind'
})

const highlights = computed(() =>
  (['best', 'costliest'] as const).flatMap((kind) => {
    const turn = review[kind]
    const guess = turn === undefined ? undefined : end.guesses[turn]
    if (turn === undefined || !guess) return []
    return [{ kind, turn, text: screenOf(end.game).describeGuess(guess, end).text }]
  }),
)

const note = computed(() => {
  if (!review.known) return 'review.unknown'
  const hasHeadStart = review.assessments.some((one) => one?.advice.scope)
  return hasHeadStart && outcome.value === 'behind' ? 'review.headStart' : 'review.intro'
})
</script>

<template>
  <h3>{{ t(`review.outcome.${outcome}`) }}</h3>
  <div class="cards">
    <p v-for="side in sides" :key="side.name" class="card">
      <span class="caption">{{ side.name }}</span>
      <b class="score">{{ t(`review.${counts}`, { n: side[counts] }) }}</b>
      <span v-if="!side.won" class="caption">{{ t('review.unsolved') }}</span>
    </p>
    <button
      v-for="{ kind, turn, text } in highlights"
      :key="kind"
      type="button"
      class="card button"
      @click="emit('show', turn)"
    >
      <span class="caption" :class="kind">{{ t(`review.${kind}`) }}<ChevronRight /></span>
      <b class="guess">{{ text }}</b>
    </button>
  </div>
  <p class="muted small">{{ t(note) }}</p>
</template>

<style scoped>
h3 {
  font-size: var(--text-l);
}

.cards {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-4);
}

.card {
  display: flex;
  flex: 1 1 7rem;
  flex-direction: column;
  align-items: start;
  justify-content: start;
  gap: 0;
  padding: var(--space-3) var(--space-6);
  border: 1px solid transparent;
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: none;
  line-height: 1.2;
  text-align: start;
}
.card.button {
  flex: 1.6 1 11rem;
  border-color: var(--edge);
}

.score {
  font-size: var(--text-xl);
}

.caption {
  display: flex;
  align-items: center;
}
.best {
  color: var(--hit);
}
.costliest {
  color: var(--miss);
}

/* A wrong answer can be a whole phrase. */
.guess {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
