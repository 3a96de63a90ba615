<script setup lang="ts">
import { Crown, RotateCw } from '@lucide/vue'
import { computed } from 'vue'
import { placesOf, type MatchView } from '../../shared/round/match'
import { t } from '../i18n'
import { resultText, sideName } from '../play/match-wording'
import { useRound } from '../play/useRound'
import SideMark from './SideMark.vue'
import { once } from '../ui/double-clicks'

/** From the best score down, each side's position from the left: the winner stands between the next two. */
const POSITIONS = [1, 0, 2, 3]

const { match } = defineProps<{ match: MatchView }>()
const play = useRound()

const steps = computed(() => {
  const places = placesOf(match.scores)
  const ranked = [...places.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0))
  return places.map((place, side) => ({
    place,
    name: sideName(match.sides[side]),
    score: match.scores[side] ?? 0,
    order: places.length > 2 ? POSITIONS[ranked.indexOf(side)] : side,
  }))
})
</script>

<template>
  <section class="podium" data-testid="podium" aria-labelledby="match-result">
    <ul>
      <li
        v-for="({ place, name, score, order }, side) in steps"
        :key="side"
        data-testid="side"
        :data-score="score"
        :data-place="place"
        :style="{ order, '--place': place }"
      >
        <span class="who">
          <SideMark :side="side" /><b class="truncate" :title="name">{{ name }}</b>
        </span>
        <span class="step">
          <Crown v-if="place === 1" fill="currentColor" />
          <span class="place" aria-hidden="true">{{ place }}</span>
          <span class="unseen">{{ t('match.place', { place }) }}</span>
          <b class="truncate">{{ t('match.points', { n: score }) }}</b>
        </span>
      </li>
    </ul>
    <div class="result">
      <h2 id="match-result">{{ resultText(match) }}</h2>
      <div class="row">
        <button class="button primary" aria-keyshortcuts="Enter" @click="once($event, play.deal)">
          <RotateCw />{{ t('match.rematch') }}<kbd aria-hidden="true">↵</kbd>
        </button>
        <button class="button" @click="once($event, play.leaveMatch)">{{ t('match.done') }}</button>
      </div>
    </div>
  </section>
</template>

<style scoped>
.podium {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-5) var(--space-8);
  padding: var(--space-6) var(--space-8) 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  font-size: clamp(var(--text-m), 5vh - 0.8rem, var(--text-2xl));
}
ul {
  display: flex;
  flex: 2 1 24rem;
  align-items: end;
  align-self: end;
  justify-content: center;
  gap: var(--space-3);
  min-width: 0;
}
li {
  flex: 0 1 10em;
  min-width: 0;
  animation: rise 0.5s calc((4 - var(--place)) * 0.1s) ease-out backwards;
}
.who {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.25em;
  padding-bottom: 0.15em;
}
.who b {
  font-size: 1.05em;
  font-weight: 900;
}
.step {
  position: relative;
  display: grid;
  align-content: center;
  justify-items: center;
  gap: 0.1em;
  height: calc(8.6em - var(--place) * 1.3em);
  border: 1px solid var(--line);
  border-bottom: 0;
  border-radius: var(--radius) var(--radius) 0 0;
  background: var(--accent-soft);
  line-height: 1.15;
  text-align: center;
}
[data-place='1'] .step {
  border-color: transparent;
  color: var(--on-sun);
  background: var(--sun);
}
.step .lucide {
  font-size: 1.6em;
}
.step b {
  max-width: 100%;
  font-size: 1.15em;
  font-weight: 900;
}
/* A medal, so that the place is not read as the score. */
.place {
  width: 1.5em;
  border: 2px solid;
  border-radius: 50%;
  font-weight: 900;
  line-height: calc(1.5em - 4px);
}
.result {
  display: grid;
  flex: 1 1 14rem;
  gap: var(--space-6);
  padding-bottom: var(--space-6);
  text-align: center;
}
h2 {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
  font-size: 1.4em;
  font-weight: 900;
}
.row {
  justify-content: center;
  font-size: var(--text-m);
}
kbd {
  padding-inline: 0.3em;
  border: 1px solid;
  border-radius: 0.3em;
  font: inherit;
  font-size: 0.8em;
}

@keyframes rise {
  from {
    translate: 0 100%;
  }
}
</style>
