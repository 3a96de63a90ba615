<script setup lang="ts">
import { computed, defineAsyncComponent as lazy, useTemplateRef, watch } from 'vue'
import { GAMES } from '../../shared/games'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import CluePicture from '../play/CluePicture.vue'
import { screenOf } from '../play/game-screen'
import { presentationOf } from '../play/presentation'
import RunProgress from '../play/RunProgress.vue'
import { originOf } from '../play/wording'
import { firstWordsScreen } from './first-words'

const WordMeaning = lazy(() => import('../play/WordMeaning.vue'))

/** `live` is the round being played, as against a replay; only that one carries the test ids. */
const { round } = defineProps<{ round: RoundView; live?: boolean }>()
const presentation = computed(() => presentationOf(round))
const wrongAnswers = computed(() =>
  round.guesses.filter(({ solve, hit }) => solve && !hit).map(({ text }) => text),
)

const guessed = useTemplateRef('guessed')
watch(
  [guessed, () => GAMES[round.game].takesWords && round.turn],
  ([list, turn]) => turn && list?.scrollTo(0, list.scrollHeight),
  { flush: 'post' },
)
</script>

<template>
  <component
    :is="firstWordsScreen(round).stage ?? screenOf(round.game).stage"
    :key="round.id"
    :round="round"
    :live="live"
  >
    <template #origin>
      <div class="origin" :aria-live="live ? 'polite' : undefined">
        <div v-if="round.clue?.picture && presentation.hasPictureAbove" class="frame">
          <CluePicture :picture="round.clue.picture" />
        </div>
        <div class="words">
          <span v-if="originOf(round) && presentation.hasCaptions" class="badge truncate">{{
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
          <slot name="reward" />
        </div>
      </div>
    </template>
    <p
      ref="guessed"
      class="guessed"
      :class="{ unseen: !presentation.hasCaptions }"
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
  gap: var(--space-3);
}

.origin {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-7);
}
.words {
  display: flex;
  min-width: 0;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-1) var(--space-6);
}

.badge {
  max-width: 100%;
  padding: var(--space-1) var(--space-7);
  border: 1px solid transparent;
  border-radius: 1rem;
  background: var(--sun-soft);
  font-size: max(var(--text-m), 0.8 * var(--far-text));
  font-weight: 800;
}

.clue {
  font-size: var(--far-text);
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
  font-size: max(var(--text-s), 0.7 * var(--far-text));
  line-height: 1.3;
  text-align: center;
}
.guessed s {
  position: relative;
  display: inline-flex;
  max-width: 12em;
  margin-inline-start: var(--space-6);
  color: var(--miss);
}

.guessed :is(b, s) {
  font-family: var(--font-letters);
}
</style>
