<script setup lang="ts">
import { computed } from 'vue'
import { GAMES, type GameId } from '../../shared/games'
import type { GameStats } from '../../shared/history/stats'
import { t } from '../i18n'
import FigureList from './FigureList.vue'
import ProgressChart from './ProgressChart.vue'

const { game } = defineProps<{ game: GameId; stats: GameStats }>()
/** Where nothing loses, skill shows in fewer guesses. */
const skill = computed(() => (GAMES[game].losingMiss ? 'winRate' : 'guessesPerWin'))
</script>

<template>
  <section class="card stack" :aria-label="t(`tabs.${game}`)">
    <h3>{{ t(`tabs.${game}`) }}</h3>
    <FigureList :totals="stats" :figures="[skill, 'correct', 'guesses']" />
    <ProgressChart :periods="stats.progress" :figure="skill" />
  </section>
</template>

<style scoped>
section {
  gap: var(--space-6);
}
</style>
