<script setup lang="ts">
import { computed } from 'vue'
import { upper } from '../../../shared/language/alphabet'
import type { RoundView } from '../../../shared/round/view'
import { t } from '../../i18n'
import TileBoard from '../../play/TileBoard.vue'
import { useSession } from '../../state/useSession'
import NearestGuesses from '../../frame/NearestGuesses.vue'
import { spokenBoard } from './wording'

const { round } = defineProps<{ round: RoundView; live?: boolean }>()
const session = useSession()

const nearest = computed(() => {
  const labels = round.keys.map(({ letter }) => upper(letter, round.language))
  const guessed = (side: 'before' | 'after') =>
    labels.filter((_, index) =>
      round.guesses.some(({ text, direction }) => direction === side && text === round.keys[index]?.letter),
    )
  return { low: guessed('after').at(-1), high: guessed('before')[0] }
})
</script>

<template>
  <div class="stack letter-stage">
    <slot name="origin" />
    <NearestGuesses v-bind="nearest" :round="round">
      <TileBoard :round="round" :aria-label="spokenBoard(round)" :data-testid="live ? 'board' : undefined" />
    </NearestGuesses>
    <dl v-if="round.secret && live">
      <dt>{{ t('history.player') }}</dt>
      <dd class="truncate">{{ session.nameOf(round.playerId) }}</dd>
      <dt>{{ t('history.secret') }}</dt>
      <dd>{{ round.secret }}</dd>
      <dt>{{ t('history.guessCount') }}</dt>
      <dd>{{ round.turn }}</dd>
    </dl>
    <slot />
  </div>
</template>

<style scoped>
.letter-stage {
  justify-content: center;
  gap: var(--space-4);
}
.board {
  flex: 0 0 6rem;
}
dl {
  display: flex;
  justify-content: center;
  gap: var(--space-4);
}
dt {
  color: var(--muted);
}
dd {
  font-weight: 800;
}
dd + dt {
  margin-inline-start: var(--space-8);
}
</style>
