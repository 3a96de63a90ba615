<script setup lang="ts">
import { Flag, GraduationCap, Lightbulb, PencilLine, Search, Send, Share2 } from '@lucide/vue'
import { computed, defineAsyncComponent as lazy, shallowRef } from 'vue'
import { GAMES, hasCodes } from '../../shared/games'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { hintsOf } from '../play/hints'
import SolveDialog from '../play/SolveDialog.vue'
import { useRound } from '../play/useRound'
import { endsRun } from '../practice/run-end'
import { useSession } from '../state/useSession'
import IconButton from '../ui/IconButton.vue'
import NextRound from './NextRound.vue'

const ReplayDialog = lazy(() => import('../review/ReplayDialog.vue'))
const HearButton = lazy(() => import('../play/HearButton.vue'))
const ShareDialog = lazy(() => import('../friends/ShareDialog.vue'))
const DailyDialog = lazy(() => import('../daily/DailyDialog.vue'))

const { round } = defineProps<{ round: RoundView }>()
/** The focus should return to the board: the button that had it is gone, or its work is done. */
const emit = defineEmits<{ done: [] }>()
const session = useSession()
const game = useRound()
const hints = computed(() => hintsOf(round))
const dialog = shallowRef<'solve' | 'review' | 'share' | 'daily'>()

function finish(): void {
  dialog.value = undefined
  emit('done')
}
</script>

<template>
  <div class="round-actions">
    <template v-if="round.status === 'open'">
      <button
        v-if="round.hasClue"
        :disabled="Boolean(round.clue)"
        class="button clue-button"
        @click="game.showClue().then(finish)"
      >
        <Search />{{ t('round.clue') }}
      </button>
      <button v-if="hints" class="button hint-button" @click="game.hint">
        <Lightbulb />{{ t(hints.button) }}
      </button>
      <button v-if="GAMES[round.game].solving" class="button quiet" @click="dialog = 'solve'">
        <PencilLine />{{ t('solve.button') }}
      </button>
      <button class="button quiet" @click="game.giveUp"><Flag />{{ t('round.giveUp') }}</button>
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
      <HearButton v-if="session.data.settings.sound" :round="round" />
    </template>
    <SolveDialog v-if="dialog === 'solve'" :round="round" @close="dialog = undefined" @solved="finish" />
    <ReplayDialog v-else-if="dialog === 'review'" :round-id="round.id" @close="dialog = undefined" />
    <ShareDialog v-else-if="dialog === 'share'" :round-id="round.id" @close="dialog = undefined" />
    <DailyDialog
      v-else-if="dialog === 'daily'"
      :game="round.game"
      :finished="round"
      @close="dialog = undefined"
    />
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
