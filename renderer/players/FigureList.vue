<script setup lang="ts">
import type { Totals } from '../../shared/stats'
import { t } from '../i18n'
import { figureText, type Figure } from './figures'

defineProps<{ totals: Totals; figures: Figure[] }>()
</script>

<template>
  <dl class="fields">
    <div v-for="figure in figures" :key="figure">
      <dt class="caption">{{ t(`stats.${figure}`) }}</dt>
      <dd>{{ figureText(figure, totals) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  --field-width: 5.6rem;
}
dl.card {
  padding: 0.8rem 1rem;
}
dt {
  line-height: 1.15;
}
dd {
  font-size: 1.6rem;
  font-weight: 900;
  line-height: 1.25;
}
</style>
