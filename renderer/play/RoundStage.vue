<script setup lang="ts">
import { defineAsyncComponent as lazy } from 'vue'
import { computed } from 'vue'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { GAME_SCREENS } from '../games'
import RunProgress from '../practice/RunProgress.vue'
import CluePicture from './CluePicture.vue'
import FirstWordsStage from './first-words/FirstWordsStage.vue'
import { originOf } from './wording'

const WordMeaning = lazy(() => import('./WordMeaning.vue'))

/** `live` is the round being played, as against a replay; only that one carries the test ids. */
const { round } = defineProps<{ round: RoundView; live?: boolean }>()
const wrongAnswers = computed(() =>
  round.guesses.filter(({ solve, hit }) => solve && !hit).map(({ text }) => text),
)
</script>

<template>
  <component
    :is="round.firstWords ? FirstWordsStage : GAME_SCREENS[round.game].stage"
    :key="round.id"
    :round="round"
    :live="live"
  >
    <template #origin>
      <div class="origin" :aria-live="live ? 'polite' : undefined">
        <div v-if="round.clue?.picture && !round.firstWords" class="frame">
          <CluePicture :picture="round.clue.picture" />
        </div>
        <div class="words">
          <span v-if="originOf(round) && !round.firstWords" class="badge truncate">{{
            originOf(round)
          }}</span>
          <RunProgress :round="round" />
          <span v-if="round.clue?.text" class="clue"
            ><span class="unseen">{{ t('round.clue') }}: </span>{{ round.clue.text }}</span
          >
          <WordMeaning
            v-if="round.status !== 'open' && round.secret && round.clue?.picture"
            :word="round.secret"
            :language="round.language"
          />
        </div>
      </div>
    </template>
    <p
      class="guessed small"
      :class="{ unseen: round.firstWords }"
      :data-testid="live ? 'guessed' : undefined"
      :data-text="round.guessedText"
    >
      <template v-if="round.guessedText || wrongAnswers.length > 0">
        <span class="muted">{{ t('round.guessed') }}</span>
        <b :lang="round.language">{{ ' ' + round.guessedText }}</b>
        <s v-for="text in wrongAnswers" :key="text" :title="text"
          ><span class="truncate" :lang="round.language" aria-hidden="true">{{ text }}</span
          ><span class="unseen">{{ t('round.wrongAnswer', { text }) }}</span></s
        >
      </template>
    </p>
    <slot />
  </component>
</template>

<style scoped>
:deep(.play) {
  justify-content: center;
  gap: 0.3rem;
}

.origin {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.8rem;
}
.words {
  display: flex;
  min-width: 0;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.15rem 0.6rem;
}

.badge {
  max-width: 100%;
  padding: 0.1rem 0.8rem;
  border: 1px solid transparent;
  border-radius: 1rem;
  background: var(--sun-soft);
  font-weight: 800;
}

.clue {
  font-weight: 700;
  line-height: 1.2;
  text-align: center;
  overflow-wrap: anywhere;
  animation: appear 0.3s;
}

/* The picture grows into the room that the stage has to spare. */
.origin:has(> .frame) {
  --largest: clamp(7rem, 21vh, 10rem);
  flex: 3 0 auto;
  max-height: var(--largest);
}
.frame {
  display: grid;
  flex: none;
  place-content: center end;
  align-self: stretch;
  width: var(--largest);
  min-height: 4rem;
  container-type: size;
}
.frame + .words {
  flex-direction: column;
  align-items: start;
}
.frame + .words > .clue {
  text-align: start;
}

.guessed {
  min-height: 1.4em;
  line-height: 1.3;
  text-align: center;
}
.guessed s {
  position: relative;
  display: inline-flex;
  max-width: 12em;
  margin-inline-start: 0.7em;
  color: var(--miss);
}

.guessed :is(b, s) {
  font-family: var(--font-letters);
}
</style>
