<script setup lang="ts">
import type { Totals } from '../../shared/history/stats'
import { t } from '../i18n'
import { figureText, type Figure } from './figures'

defineProps<{ totals: Totals; figures: Figure[] }>()
</script>

<template>
  <dl>
    <div v-for="figure in figures" :key="figure">
      <dt class="caption">{{ t(`stats.${figure}`) }}</dt>
      <dd>{{ figureText(figure, totals) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: var(--space-6) var(--space-8);
}
div {
  display: flex;
  /* Captions wrap before the row does. */
  flex: 1 1 min-content;
  flex-direction: column-reverse;
  justify-content: flex-end;
  max-width: max-content;
}
dl.card {
  justify-content: space-around;
  text-align: center;
  padding: var(--space-7) var(--space-8);
  border-color: transparent;
  background: var(--accent-soft);
}
dt {
  line-height: 1.15;
}
dd {
  font-size: var(--text-2xl);
  font-weight: 900;
  line-height: 1.25;
}
</style>
