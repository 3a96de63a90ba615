<script setup lang="ts">
import type { Answer } from '../../shared/marks/attempts'
import { missesOf } from './wording'

defineProps<{ answers?: Answer[]; language: string }>()
</script>

<template>
  <ul>
    <li v-for="{ entryId, word, typed } in missesOf(answers)" :key="entryId" :lang="language">
      <bdi>{{ word }}</bdi><template v-if="typed">
        → <bdi class="typed">{{ typed }}</bdi></template
      >
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-8);
  font-family: var(--font-letters);
}
.typed {
  color: var(--miss);
}
</style>
