<script setup lang="ts">
import type { Answer } from '../../shared/marks/attempts'
import { t } from '../i18n'
import { missesOf } from './wording'

defineProps<{ answers?: Answer[]; language: string }>()
</script>

<template>
  <ul>
    <li v-for="{ entryId, word, typed } in missesOf(answers)" :key="entryId" :lang="language">
      <bdi>{{ word }}</bdi> →
      <bdi v-if="typed" class="typed">{{ typed }}</bdi>
      <i v-else class="muted small">{{ t('marks.noAnswer') }}</i>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-5);
  font-family: var(--font-letters);
}
li:not(:last-child)::after {
  content: '·';
  margin-inline-start: var(--space-5);
}
.typed {
  color: var(--miss);
}
</style>
