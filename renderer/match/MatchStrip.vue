<script setup lang="ts">
import { Play } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import type { MatchView, Move } from '../../shared/round/match'
import { t } from '../i18n'
import { roleOf, sideName, spokenMatch } from '../play/match-wording'
import SideMark from './SideMark.vue'

const { match, open } = defineProps<{ match: MatchView; open: boolean }>()

/** A line holds this share of the letters that a name is given room for. */
const LINE_SHARE = 0.6
/** In letters: the whole name must fit two lines, and its longest word one. */
const roomFor = (name: string) =>
  Math.max(name.length, ...name.split(' ').map((word) => word.length / LINE_SHARE))

// Spoken after the guess's result, which a screen reader would otherwise take in either order.
const NEWS_AFTER_MS = 250
const news = refDebounced(
  computed(() => ({ turn: match.moves.length, text: spokenMatch(match, open) })),
  NEWS_AFTER_MS,
)

// The score is right at once. These only fly after it, so no key waits for them.
const gains = shallowRef<(Move & { key: string })[]>([])
watch(
  () => match,
  ({ id, number, moves }, before) => {
    if (id !== before.id || number !== before.number) return
    const made = moves.map((move, turn) => ({ ...move, key: `${number} ${turn}` })).slice(before.moves.length)
    gains.value = [...gains.value, ...made.filter(({ points }) => points > 0)].slice(-4)
  },
)
</script>

<template>
  <div class="strip" :class="{ over: match.over }">
    <ol v-if="!match.over" :aria-label="t('match.scores')">
      <li
        v-for="(side, index) in match.sides"
        :key="index"
        data-testid="side"
        :data-score="match.scores[index]"
        :aria-current="index === match.turn ? 'true' : undefined"
        :style="{ '--to-middle': (match.sides.length - 1) / 2 - index }"
      >
        <SideMark :side="index" />
        <b class="who" :title="sideName(side)" :style="{ '--length': roomFor(sideName(side)) }">{{
          sideName(side)
        }}</b>
        <span v-if="roleOf(match, index, open)" class="role">
          <Play v-if="index === match.turn" fill="currentColor" />
          <span class="truncate">{{ roleOf(match, index, open) }}</span>
        </span>
        <b class="score">{{ match.scores[index] }}</b>
        <template v-for="gain in gains" :key="gain.key">
          <b
            v-if="gain.side === index"
            class="gain"
            aria-hidden="true"
            :data-points="`+${gain.points}`"
            @animationend="gains = gains.filter((one) => one !== gain)"
          />
        </template>
      </li>
    </ol>
    <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="match-news">
      <span :key="news.turn">{{ news.text }}</span>
    </p>
  </div>
</template>

<style scoped>
.strip {
  position: relative;
  z-index: 1;
}
.over {
  position: absolute;
}
ol {
  display: flex;
  justify-content: center;
  gap: var(--space-4);
  padding-bottom: 0.7em;
  font-size: clamp(var(--text-m), 5vh - 0.8rem, var(--text-2xl));
}
li {
  position: relative;
  display: flex;
  flex: 0 1 17em;
  align-items: center;
  gap: 0.35em;
  min-width: 0;
  height: 2.8em;
  padding-inline: 0.5em 0.6em;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  container-type: inline-size;
}
li[aria-current] {
  border-color: transparent;
  color: var(--on-accent);
  background: var(--accent);
  box-shadow: var(--shadow);
}
li > .lucide {
  font-size: 1.15em;
}
/* A long name takes a second line, and then smaller letters. */
.who {
  display: -webkit-box;
  flex: 1;
  overflow: hidden;
  font-size: clamp(0.75em, 165cqi / var(--length), 1.15em);
  font-weight: 900;
  line-height: 1.05;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.role {
  position: absolute;
  top: calc(100% - 0.35em);
  display: flex;
  align-items: center;
  gap: 0.2em;
  max-width: 100cqi;
  padding-inline: 0.6em;
  border: inherit;
  border-radius: 1em;
  background: inherit;
  font-size: 0.8em;
  font-weight: 700;
  line-height: 1.3;
}
.role .lucide {
  font-size: 0.7em;
}
.score {
  font-size: 2em;
  font-weight: 900;
  font-variant-numeric: tabular-nums;
  line-height: 1;
}

.gain {
  position: absolute;
  right: 0.3em;
  padding-inline: 0.4em;
  border-radius: 1em;
  color: var(--on-sun);
  background: var(--sun);
  font-size: 1.4em;
  font-weight: 900;
  opacity: 0;
  pointer-events: none;
  animation: fly 0.8s ease-in-out;
}
.gain::before {
  content: attr(data-points);
}
@keyframes fly {
  0%,
  25% {
    translate: calc(var(--to-middle) * 100cqw - 30cqw) 3em;
  }
  0% {
    opacity: 0;
    scale: 0.6;
  }
  15%,
  85% {
    opacity: 1;
    scale: 1.2;
  }
}

@media (forced-colors: active) {
  li[aria-current] {
    outline: 3px solid Highlight;
  }
}
</style>
