<script setup lang="ts">
import type { RoundView } from '../../../shared/round/view'
import { api } from '../../api'
import { t } from '../../i18n'
import { RunSummary } from '../../practice/run-end'
import StateMark from '../../practice/StateMark.vue'
import { useLoaded } from '../../ui/composables'

const { round } = defineProps<{ round: RoundView }>()
const words = useLoaded(() => api.getRunWords(round.id))
</script>

<template>
  <div class="stack" data-testid="round" :data-status="round.status" :data-misses="round.misses">
    <RunSummary :round="round" />
    <ol class="card" data-testid="marks">
      <li v-for="({ text, toPractise, typed }, at) in words" :key="at">
        <StateMark :state="toPractise ? 'practise' : 'right'" />
        <span class="unseen">{{ t(toPractise ? 'states.practise' : 'states.right') }}</span>
        <span class="grow">
          <b :lang="round.language">{{ text }}</b>
          <span v-if="typed" class="muted small">{{ t('spell.typed', { text: typed }) }}</span>
        </span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.stack {
  justify-content: center;
  flex: 1;
  padding-top: var(--space-4);
}
ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 13rem), 1fr));
  gap: var(--space-6) var(--space-8);
  width: min(100%, 54rem);
  margin-inline: auto;
}
li {
  position: relative;
  display: flex;
  align-items: baseline;
  gap: var(--space-5);
  font-size: var(--text-xl);
  overflow-wrap: anywhere;
}
b {
  display: block;
  font-family: var(--font-letters);
}
.small {
  display: block;
}
</style>
