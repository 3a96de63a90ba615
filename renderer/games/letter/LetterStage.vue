<script setup lang="ts">
import { computed } from 'vue'
import { upper } from '../../../shared/language/alphabet'
import type { RoundView } from '../../../shared/round/view'
import { t } from '../../i18n'
import { useSession } from '../../app/useSession'
import TileBoard from '../../play/TileBoard.vue'
import { spokenBoard } from './wording'

const { round } = defineProps<{ round: RoundView; live?: boolean }>()
const session = useSession()

/** A letter that is still possible takes more of the strip, so the strip closes in on the secret. */
const letters = computed(() => {
  const isPossible = round.keys.map(({ state }) => state === 'free' || state === 'hit')
  const share = Math.min(3, 1 + (0.6 * round.keys.length) / isPossible.filter(Boolean).length)
  return round.keys.map((key, index) => ({
    ...key,
    possible: isPossible[index],
    share: isPossible[index] ? share : 1,
  }))
})
</script>

<template>
  <div class="letter-stage">
    <slot name="origin" />
    <div class="mystery">
      <TileBoard
        :round="round"
        :aria-label="spokenBoard(round)"
        :class="round.status"
        :data-testid="live ? 'board' : undefined"
      />
      <dl v-if="round.secret && live">
        <dt>{{ t('history.player') }}</dt>
        <dd class="truncate">{{ session.nameOf(round.playerId) }}</dd>
        <dt>{{ t('history.secret') }}</dt>
        <dd>{{ round.secret }}</dd>
        <dt>{{ t('history.guessCount') }}</dt>
        <dd>{{ round.turn }}</dd>
      </dl>
    </div>
    <div class="strip" aria-hidden="true">
      <span
        v-for="{ letter, state, possible, share } in letters"
        :key="letter"
        :class="[state, { possible }]"
        :style="{ flexGrow: share }"
        :data-letter="upper(letter, round.language)"
      />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.letter-stage {
  container-type: inline-size;
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 0.4rem;
}

.mystery {
  display: flex;
  flex: 1;
  justify-content: center;
  gap: 0.5rem;
  min-height: 4.2rem;
  max-height: 9rem;
}

.board {
  flex: 0 0 6rem;
}

.mystery :deep(.tile.hidden span::before) {
  content: '?';
  color: white;
}

dl {
  display: grid;
  grid-template-columns: auto minmax(0, auto);
  align-content: center;
  gap: 0 0.7rem;
}
dt {
  color: var(--muted);
}
dd {
  font-weight: 800;
}

.strip {
  display: flex;
  height: 2.9rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--sunken);
  font: 700 min(1.05rem, 2.1cqi) var(--font-letters);
}

.strip span {
  display: grid;
  flex-basis: 0;
  place-content: center;
  min-width: 0;
  color: var(--edge);
  transition: flex-grow 0.3s ease-out;
}

.strip span::before {
  content: attr(data-letter);
}
.strip .miss {
  color: var(--miss);
  text-decoration: line-through;
}

.strip .possible {
  border-block: 2px solid;
  color: var(--accent);
  background: var(--accent-soft);
  font-size: 1.35em;
}

.strip .possible:is(:first-child, :not(.possible) + *) {
  border-inline-start: 2px solid;
  border-start-start-radius: var(--radius);
  border-end-start-radius: var(--radius);
}

.strip .possible:not(:has(+ .possible)) {
  border-inline-end: 2px solid;
  border-start-end-radius: var(--radius);
  border-end-end-radius: var(--radius);
}

.strip .hit {
  color: var(--hit);
  background: var(--hit-soft);
}
</style>
