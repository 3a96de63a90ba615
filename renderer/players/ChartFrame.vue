<script setup lang="ts">
import { t } from '../i18n'

/** `rows` holds the chart's figures as text. */
defineProps<{ title: string; columns: string[]; rows: string[][] }>()
</script>

<template>
  <figure>
    <figcaption class="caption">{{ title }}</figcaption>
    <svg viewBox="0 0 360 130" aria-hidden="true">
      <slot />
      <path class="axis" d="M0 110H360" />
    </svg>
    <details>
      <summary class="muted small">{{ t('stats.asTable') }}</summary>
      <table class="small" :aria-label="title">
        <thead>
          <tr>
            <th v-for="column in columns" :key="column" scope="col">{{ column }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, index) in rows" :key="index">
            <td v-for="(cell, column) in row" :key="column">{{ cell }}</td>
          </tr>
        </tbody>
      </table>
    </details>
  </figure>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  overflow: visible;
  fill: var(--accent);
  font-size: 11px;
  font-weight: 700;
  text-anchor: middle;
}
svg :deep(text) {
  fill: currentColor;
}
.axis {
  stroke: var(--edge);
}
td {
  overflow-wrap: normal;
}
thead th {
  position: static;
}
</style>
