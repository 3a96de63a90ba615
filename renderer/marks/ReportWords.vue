<script setup lang="ts">
import { computed } from 'vue'
import type { ReportWord } from '../../shared/marks/pages'
import { t } from '../i18n'
import StateMark from '../practice/StateMark.vue'
import { wordsThatFit } from './report-words'

const HEADINGS = { practise: 'marks.practise', learned: 'marks.learned', right: 'marks.nearly' } as const

const { words, rowsAbove } = defineProps<{ words: ReportWord[]; rowsAbove: number }>()
const sections = computed(() => wordsThatFit(words, rowsAbove))
</script>

<template>
  <p v-if="sections.length === 0" class="card muted">{{ t('marks.noWords') }}</p>
  <section v-for="{ state, count, shown } in sections" :key="state" class="card" :class="state">
    <h3><StateMark :state="state" /> {{ t(HEADINGS[state], { count }) }}</h3>
    <ul v-if="shown.length > 0">
      <li v-for="{ text, language, typed } in shown" :key="text + language">
        <bdi :lang="language">{{ text }}</bdi>
        <span v-if="typed" class="muted small typed">{{ t('class.typed', { text: typed }) }}</span>
      </li>
      <li v-if="count > shown.length" class="muted">
        {{ t('marks.more', { count: count - shown.length }) }}
      </li>
    </ul>
  </section>
</template>

<style scoped>
.card {
  padding-block: var(--space-6);
  break-inside: avoid;
}
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-8);
  margin-top: var(--space-3);
  overflow-wrap: anywhere;
}
bdi {
  font-family: var(--font-letters);
}
.practise ul {
  gap: var(--space-2) var(--space-9);
}
.practise bdi {
  font-weight: 700;
}
.typed {
  display: block;
  line-height: 1.1;
}
</style>
