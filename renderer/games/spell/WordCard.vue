<script setup lang="ts">
import { Check, Star, X } from '@lucide/vue'
import { computed } from 'vue'
import { withoutWord } from '../../../shared/language/covered-clue'
import { compareSpellings } from '../../../shared/language/differences'
import { graphemes } from '../../../shared/language/text'
import { alphabetInView, type RoundView } from '../../../shared/round/view'
import { t } from '../../i18n'
import WordMeaning from '../../play/WordMeaning.vue'

const STARS = 10

/** `wrong` is a spelling to set beside the word. A covered card holds its slot, and nothing of the word. */
const { round, wrong, covered } = defineProps<{
  round: RoundView
  wrong?: string
  covered?: boolean
  right?: boolean
}>()

const word = computed(() => round.secret ?? '')
const marks = computed(() =>
  wrong ? compareSpellings(wrong, word.value, round.language, alphabetInView(round).isForgiving) : undefined,
)
/** Beside a wrong spelling, only the accepted form that is nearest to it. */
const shown = computed(() => marks.value?.word.map(({ text }) => text).join('') ?? word.value)
const clue = computed(() => {
  const text = round.clue?.text
  return text && covered ? withoutWord(text, word.value) : text
})
const length = computed(() => Math.max(graphemes(shown.value).length, graphemes(wrong ?? '').length))
const letterByLetter = (text: string): string =>
  graphemes(text)
    .map((letter) => (letter === ' ' ? t('round.space') : letter))
    .join(', ')
</script>

<template>
  <div class="word-card" :class="{ right, compared: marks }" :style="{ '--length': length }">
    <span v-if="round.clue?.picture" class="mat">
      <img :src="`/pictures/${round.clue.picture}.svg`" :alt="t('round.pictureClue')" />
    </span>
    <div class="face">
      <div v-if="covered" class="cover"><slot /></div>
      <template v-else>
        <p v-if="marks" class="line typed" data-testid="typed">
          <X role="img" :aria-label="t('spell.yours')" :aria-hidden="false" />
          <span :lang="round.language" dir="auto">
            <component
              :is="differs ? 'mark' : 'span'"
              v-for="({ text, differs }, at) in marks.typed"
              :key="at"
              >{{ differs && text === ' ' ? '␣' : text }}</component
            >
          </span>
        </p>
        <p class="line word" data-testid="word">
          <Check v-if="marks || right" role="img" :aria-label="t('spell.theWord')" :aria-hidden="false" />
          <span :lang="round.language" dir="auto">
            <component
              :is="differs ? 'mark' : 'span'"
              v-for="({ text, differs }, at) in marks?.word ?? [{ text: word, differs: false }]"
              :key="at"
              >{{ text }}</component
            >
          </span>
        </p>
        <p id="spelled-out" class="unseen">
          <template v-if="wrong">{{ t('spell.yours') }}: {{ letterByLetter(wrong) }}.</template>
          {{ t('spell.theWord') }}: {{ letterByLetter(shown) }}.
        </p>
      </template>
      <p v-if="clue && !marks" class="clue" dir="auto">{{ clue }}</p>
      <WordMeaning
        v-if="round.status !== 'open' && round.clue?.picture && !covered && !marks"
        :word="word"
        :language="round.language"
      />
    </div>
    <div v-if="round.status === 'won'" class="stars" aria-hidden="true">
      <Star v-for="star in STARS" :key="star" :style="{ '--turn': star / STARS }" />
    </div>
  </div>
</template>

<style scoped>
.word-card {
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--space-8);
  width: min(100%, 44rem);
  margin-inline: auto;
  padding: var(--space-6);
  border: 2px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  box-shadow: var(--shadow);
  animation: appear 0.25s;
}
.right {
  border-color: var(--hit);
  color: var(--hit);
  background: var(--hit-soft);
}

.mat {
  padding: var(--space-3);
  border-radius: var(--radius);
  background: white;
}
img {
  display: block;
  width: clamp(4rem, 15vh, 8rem);
  aspect-ratio: 1;
  filter: drop-shadow(0 0 1px #272343);
}

.face {
  --largest: clamp(2.6rem, 12vh, 5.5rem);
  display: flex;
  flex: 1;
  flex-direction: column;
  align-self: stretch;
  justify-content: center;
  z-index: 1;
  gap: var(--space-3);
  min-width: 0;
  container-type: inline-size;
  text-align: center;
}
.compared .face {
  --largest: clamp(2rem, 11vh - 1.2rem, 4rem);
}

.line {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  font: 700 clamp(1.3rem, 135cqi / (var(--length) + 1), var(--largest)) / 1.3 var(--font-letters);
  overflow-wrap: anywhere;
  user-select: none;
}
.line .lucide {
  width: 0.6em;
  height: 0.6em;
  color: var(--hit);
  stroke-width: 3.5;
}
.typed {
  color: var(--muted);
}
.typed .lucide {
  color: var(--miss);
}

/* A wavy line under what is wrong and a straight one under what belongs there: colour is never the only sign. */
mark {
  --tint: var(--hit-soft);
  color: var(--hit);
  /* The font's own box is taller than the line. */
  background: linear-gradient(var(--tint) 0 0) 0 72% / 100% 1.15em no-repeat;
  text-decoration: underline 0.07em;
  text-decoration-skip-ink: none;
  /* Below the marks that hang under a letter, as in ç and ọ. */
  text-underline-offset: 0.27em;
  white-space: pre-wrap;
}
.typed mark {
  --tint: var(--miss-soft);
  color: var(--miss);
  text-decoration: underline wavy 0.05em;
}
mark:empty {
  display: inline-block;
  width: 0.5em;
  height: 0.75em;
  margin-inline: 0.05em;
  border: 2px dashed;
  border-radius: 0.15em;
}

.clue {
  color: var(--ink);
  font-size: clamp(var(--text-m), 2.4vh, var(--text-xl));
  font-weight: 700;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.cover {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-5);
  padding: var(--space-4);
  border: 1px solid transparent;
  border-radius: var(--radius);
  background:
    radial-gradient(#ffffff30 18%, transparent 20%) 0 0 / 1.6rem 1.6rem,
    var(--tile);
  transform-origin: top;
  animation: drop 0.3s var(--spring);
}

.stars .lucide {
  position: absolute;
  inset: 0;
  width: 2rem;
  height: 2rem;
  margin: auto;
  color: var(--sun);
  fill: currentColor;
  opacity: 0;
  pointer-events: none;
  animation: burst 1s ease-out;
}
.stars {
  display: contents;
}

@keyframes drop {
  from {
    scale: 1 0;
  }
}

@keyframes burst {
  0%,
  60% {
    opacity: 1;
  }
  to {
    rotate: 140deg;
    translate: calc(cos(var(--turn) * 1turn) * min(20rem, 42vw)) calc(sin(var(--turn) * 1turn) * 6rem);
  }
}

@media (forced-colors: active) {
  mark {
    color: HighlightText;
    background: Highlight;
    forced-color-adjust: none;
  }
  .typed mark {
    color: HighlightText;
  }
}
</style>
