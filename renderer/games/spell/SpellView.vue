<script setup lang="ts">
import { ArrowLeft, Ear } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { GameId } from '../../../shared/games'
import { isWork } from '../../../shared/round/work'
import { t } from '../../i18n'
import { useRound } from '../../play/useRound'
import { endsRun } from '../../practice/run-end'
import VoiceDialog from '../../speech/VoiceDialog.vue'
import { useScreen } from '../../state/useScreen'
import { useSession } from '../../state/useSession'
import IconButton from '../../ui/IconButton.vue'
import GameToolbar from '../../frame/GameToolbar.vue'
import SpellRound from './SpellRound.vue'
import TestMarks from './TestMarks.vue'
import TestRound from './TestRound.vue'
import { useDictation } from './useDictation'

const { gameId } = defineProps<{ gameId: GameId }>()
const session = useSession()
const screen = useScreen()
const game = useRound()
const played = useTemplateRef<{ focus(): unknown }>('played')

const round = computed(() =>
  game.view?.game === gameId && game.view.playerId === session.data.playerId ? game.view : undefined,
)
const language = computed(() => round.value?.language ?? session.data.preferences.language)
const task = computed(() => round.value?.task)
const dictationAsSet = computed(() => task.value?.dictation ?? task.value?.isTest)
const { dictation, explainsVoice, toggle } = useDictation(
  () => language.value,
  () => dictationAsSet.value,
)

/** A pupil never lands on a list's page, which has everyone's results. */
function goBack(): void {
  const isFromToday = round.value && isWork(round.value)
  if (isFromToday || screen.isPupilsView) {
    screen.tab = 'hangman'
    if (isFromToday) screen.dialog = 'today'
    return
  }
  screen.listToOpen = round.value?.list?.id
  screen.tab = 'lists'
}
</script>

<template>
  <div class="spell">
    <div class="top">
      <IconButton :icon="ArrowLeft" class="quiet" :label="t('app.back')" @click="goBack" />
      <h2 class="unseen">{{ t('tabs.spell') }}</h2>
      <h3 v-if="task?.isTest" class="grow truncate">{{ round?.list?.name }}</h3>
      <GameToolbar v-else class="grow" :game="gameId" @started="played?.focus()">
        <button
          v-if="dictationAsSet === undefined"
          class="button quiet"
          :aria-pressed="dictation === 'on'"
          @mousedown.prevent
          @click="toggle"
        >
          <Ear />{{ t('spell.dictation') }}
        </button>
      </GameToolbar>
    </div>
    <TestMarks v-if="round && task?.isTest && endsRun(round)" :round="round" />
    <component
      :is="task?.isTest ? TestRound : SpellRound"
      v-else-if="round"
      ref="played"
      :key="round.id"
      :round="round"
      :dictation="dictation"
    />
    <button v-else-if="screen.report" class="button retry" @click="game.open(gameId)">
      {{ t('app.retry') }}
    </button>
    <VoiceDialog v-if="explainsVoice" :language="language" @close="explainsVoice = false" />
  </div>
</template>

<style scoped>
.spell {
  display: flex;
  flex-direction: column;
  width: min(100%, 70rem);
  min-height: 100%;
  margin-inline: auto;
  padding: clamp(var(--space-4), 3vh - 0.6rem, var(--space-8)) var(--space-8)
    clamp(var(--space-5), 8vh - 2.4rem, 2 * var(--space-8));
}
.top {
  display: flex;
  align-items: start;
  gap: var(--space-1);
}
.button.quiet[aria-pressed='true'] {
  border-color: var(--accent);
  color: var(--ink);
  background: var(--accent-soft);
}
h3 {
  align-self: center;
}
.retry {
  margin: auto;
}
</style>
