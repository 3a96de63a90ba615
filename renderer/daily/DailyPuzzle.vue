<script setup lang="ts">
import { Check, Flame, Play, X } from '@lucide/vue'
import { computed } from 'vue'
import type { SeriesStanding } from '../../shared/api'
import { t } from '../i18n'
import { seriesName } from './wording'

const { series, day } = defineProps<{ series: SeriesStanding; day: string; isToday: boolean }>()
const emit = defineEmits<{ play: []; show: [roundId: string] }>()
const played = computed(() => series.played.find((one) => one.day === day))
const isWon = computed(() => played.value?.result === 'won')
</script>

<template>
  <button
    type="button"
    class="button"
    :class="played ? { won: isWon, over: !isWon } : 'unplayed'"
    @click="played ? emit('show', played.id) : emit('play')"
  >
    <span class="unseen">{{ seriesName(series) }}: </span>
    <component :is="played ? (isWon ? Check : X) : Play" />
    <span class="grow">
      {{ played ? t(`results.${played.result}`) : t(series.openDay === day ? 'daily.goOn' : 'deck.play') }}
      <small v-if="played?.late">{{ t('daily.late') }}</small>
    </span>
    <span v-if="isToday && series.streak > 0" class="streak" :title="t('daily.streak', { n: series.streak })">
      <Flame /><span aria-hidden="true">{{ series.streak }}</span>
      <span class="unseen">{{ t('daily.streak', { n: series.streak }) }}</span>
    </span>
  </button>
</template>

<style scoped>
.button {
  position: relative;
  width: 100%;
  min-height: 3.2rem;
  padding-inline: var(--space-5);
  overflow-wrap: normal;
  text-align: start;
}
.unplayed {
  border-color: var(--accent);
  color: var(--accent);
}
.won {
  border-color: transparent;
  color: var(--hit);
  background: var(--hit-soft);
}
.over {
  border-color: transparent;
  color: var(--muted);
  background: var(--sunken);
}
small {
  display: block;
  font-size: var(--text-xs);
  font-weight: 600;
}
.streak {
  position: absolute;
  inset: -0.3rem -0.15rem auto auto;
  display: flex;
  align-items: center;
  padding-inline: var(--space-2) var(--space-4);
  border-radius: 1rem;
  color: var(--on-sun);
  background: var(--sun);
  font-size: var(--text-s);
  font-weight: 900;
  line-height: 1.4;
}
</style>
