<script setup lang="ts">
import { setterOf, type MatchView } from '../../shared/round/match'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { sideName } from '../play/match-wording'
import SideMark from './SideMark.vue'

const { round, match } = defineProps<{ round: RoundView; match: MatchView }>()

const guessesOf = (side: number): string =>
  round.guesses
    .filter((_, turn) => match.moves[turn]?.side === side)
    .map(({ text, solve }) => (solve ? `"${text}"` : text))
    .join(', ')
</script>

<template>
  <ul :aria-label="t('match.whoGuessed')">
    <li
      v-for="(side, index) in match.sides"
      :key="index"
      :aria-current="index === match.moves.at(-1)?.side ? 'true' : undefined"
    >
      <SideMark :side="index" />
      <b class="truncate" :title="sideName(side)">{{ sideName(side) }}</b>
      <b>+{{ match.scores[index] }}</b>
      <span v-if="index === setterOf(match)" class="guesses muted">{{ t('match.sitsOut') }}</span>
      <span v-else class="guesses" :lang="round.language">{{ guessesOf(index) }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  flex: none;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: var(--space-4);
}
li {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-content: start;
  align-items: center;
  gap: 0 var(--space-3);
  min-width: 0;
  padding: var(--space-2) var(--space-5);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  line-height: 1.25;
}
li[aria-current] {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
.guesses {
  grid-column: 1 / -1;
  min-height: 1.25em;
  overflow-wrap: anywhere;
}
.guesses[lang] {
  font-family: var(--font-letters);
}
</style>
