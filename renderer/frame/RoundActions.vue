<script setup lang="ts">
import { Flag, GraduationCap, Lightbulb, PencilLine, Search, Send, Share2, Undo2 } from '@lucide/vue'
import { computed, defineAsyncComponent as lazy, shallowRef } from 'vue'
import { GAMES, hasCodes } from '../../shared/games'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { isLaunchOver } from '../play/after-launch'
import { hintsOf } from '../play/hints'
import { useRound } from '../play/useRound'
import { endsRun } from '../practice/run-end'
import { useSession } from '../state/useSession'
import { ifAimed, once } from '../ui/double-clicks'
import IconButton from '../ui/IconButton.vue'
import NextRound from './NextRound.vue'

const ReplayDialog = lazy(() => import('../review/ReplayDialog.vue'))
const HearButton = lazy(() => import('../play/HearButton.vue'))
const ShareDialog = lazy(() => import('../friends/ShareDialog.vue'))
const ResultDialog = lazy(() => import('../daily/ResultDialog.vue'))

const { round } = defineProps<{ round: RoundView }>()
/** The focus should return to the board: the button that had it is gone, or its work is done. */
const emit = defineEmits<{ done: []; solve: [] }>()
const session = useSession()
const game = useRound()
const hints = computed(() => hintsOf(round))
const dialog = shallowRef<'review' | 'share' | 'daily'>()

const finish = () => emit('done')

/** Left on the button, the focus would make Enter do it again. */
function act(move: () => unknown): void {
  move()
  finish()
}
</script>

<template>
  <div class="round-actions">
    <template v-if="round.status === 'open'">
      <button
        v-if="round.hasClue && !round.firstWords"
        :disabled="Boolean(round.clue)"
        class="button clue-button"
        @click="game.showClue().then(finish)"
      >
        <Search />{{ t('round.clue') }}
      </button>
      <button v-if="hints" class="button hint-button" @click="act(game.hint)">
        <Lightbulb />{{ t(hints.button) }}
      </button>
      <button v-if="GAMES[round.game].solving" class="button quiet" @click="emit('solve')">
        <PencilLine />{{ t('solve.button') }}
      </button>
      <button
        v-if="round.match"
        class="button quiet"
        :disabled="round.turn === 0"
        @click="once($event, () => act(game.takeBack))"
      >
        <Undo2 />{{ t('match.takeBack') }}
      </button>
      <button class="button quiet" @click="ifAimed($event, game.giveUp)">
        <Flag />{{ t('round.giveUp') }}
      </button>
    </template>
    <template v-else>
      <NextRound v-if="!round.match?.over && !endsRun(round)" :round="round" @done="finish" />
      <button v-if="round.turn > 0" class="button quiet" @click="dialog = 'review'">
        <GraduationCap />{{ t('review.button') }}
      </button>
      <IconButton
        v-if="round.day"
        class="quiet"
        :icon="Share2"
        :label="t('daily.result')"
        @click="dialog = 'daily'"
      />
      <IconButton
        v-if="hasCodes(round.game) && (round.turn > 0 || !round.day)"
        class="quiet"
        :icon="Send"
        :label="t('share.button')"
        @click="dialog = 'share'"
      />
      <HearButton v-if="session.data.settings.sound && isLaunchOver" :round="round" />
    </template>
    <ReplayDialog v-if="dialog === 'review'" :round-id="round.id" @close="dialog = undefined" />
    <ShareDialog v-else-if="dialog === 'share'" :round-id="round.id" @close="dialog = undefined" />
    <ResultDialog v-else-if="dialog === 'daily'" :round-id="round.id" @close="dialog = undefined" />
  </div>
</template>

<style scoped>
.round-actions {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  justify-content: center;
  min-height: var(--target);
}

.round-actions > .quiet.button {
  padding-inline: var(--space-5);
}

/* Each looks like what it brings up: the clue joins the category's badge, the hint marks a key. */
.round-actions > :is(.clue-button, .hint-button) {
  position: relative;
  isolation: isolate;
  padding-inline: var(--space-6);
  border-color: transparent;
  background: none;
}
:is(.clue-button, .hint-button)::before {
  content: '';
  position: absolute;
  inset: 0.25rem 0.05rem;
  z-index: -1;
}
.clue-button::before {
  border-radius: var(--target);
  background: var(--sun-soft);
}
.hint-button::before {
  border: 1px dashed var(--accent);
  border-radius: calc(var(--radius) / 1.5);
}
:is(.clue-button, .hint-button):enabled:hover::before {
  background: var(--accent-soft);
}

/* So that the longest languages keep to one row. */
@media (width < 56rem) {
  .round-actions > .button {
    font-size: var(--text-s);
  }
}
</style>
