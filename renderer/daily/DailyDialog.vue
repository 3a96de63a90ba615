<script setup lang="ts">
import { Flame } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import type { GameId } from '../../shared/games'
import { resultMarks } from '../../shared/round/daily'
import type { RoundView } from '../../shared/round/view'
import { api, timeZone } from '../api'
import { calendarDay, languageName, t } from '../i18n'
import { useRound } from '../play/useRound'
import { useSession } from '../state/useSession'
import BaseDialog from '../ui/BaseDialog.vue'
import { useLoaded, useSubmit } from '../ui/composables'
import CopyButton from '../ui/CopyButton.vue'
import { useCalendar } from './useDailyWaiting'

/** `finished` is a round to share, which may be an earlier day's. Without it the dialog is about today. */
const { game, finished } = defineProps<{ game: GameId; finished?: RoundView }>()
const emit = defineEmits<{ close: []; started: [] }>()
const { playerId, preferences } = useSession().data
const play = useRound()
const { refusal, submit } = useSubmit()

const calendar = useCalendar()

const daily = useLoaded(() => api.getDaily(playerId, game, calendar.timeZone()))
const played = computed(() => finished ?? daily.value?.played)
const series = computed(
  () => `${t(`tabs.${game}`)} · ${languageName(finished?.language ?? preferences.language)}`,
)

const result = computed(() => {
  if (!played.value || played.value.status === 'open') return undefined
  const { status, turn, day } = played.value
  const outcome = `${t(`results.${status}`)} · ${t('daily.guesses', { n: turn })}`
  return [`Guesswork · ${series.value} · ${day}`, outcome, resultMarks(played.value)].join('\n').trim()
})

// One button takes the other's place as the result loads or the day changes, and takes its focus too.
const copyButton = useTemplateRef('copy')
const playButton = useTemplateRef('go')
watch([copyButton, playButton], ([copy, go]) => (go ?? (copy?.$el as HTMLElement | undefined))?.focus(), {
  flush: 'post',
})

const start = () =>
  submit(async () => (await play.start({ kind: 'daily', timeZone: timeZone() })) && emit('started'))
</script>

<template>
  <BaseDialog :title="t('daily.title')" :refusal="refusal" @close="emit('close')" @submit="start">
    <template v-if="daily">
      <p>
        <b>{{ calendarDay(finished?.day ?? daily.day) }}</b> · {{ series }}
      </p>
      <p class="note row streak"><Flame />{{ t('daily.streak', { n: daily.streak }) }}</p>
      <output v-if="result">{{ result }}</output>
      <p v-if="daily.played" class="muted">{{ t('errors.dailyPlayed') }}</p>
      <p v-else-if="!finished" class="muted">{{ t('daily.text') }}</p>
    </template>
    <template #actions>
      <CopyButton v-if="result" ref="copy" :text="result" :label="t('daily.copy')" />
      <button v-else ref="go" class="button primary">{{ t('deck.play') }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.streak {
  font-weight: 800;
}
output {
  padding: var(--space-6) var(--space-7);
  border-radius: var(--radius);
  background: var(--sunken);
  white-space: pre-line;
}
</style>
