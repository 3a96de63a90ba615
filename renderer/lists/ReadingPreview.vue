<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { Reading } from '../../shared/lists/reading'
import PageButtons from '../ui/PageButtons.vue'
import { t } from '../i18n'

const PAGE = 50
const { entries, skipped } = defineProps<Pick<Reading, 'entries' | 'skipped'>>()
const start = shallowRef(0)
const sheet = useTemplateRef('sheet')
watch(start, () => sheet.value?.scrollTo(0, 0))

// Skipped lines come first, where they cannot be overlooked.
const rows = computed(() => [
  ...skipped.map(({ line, text, reason }) => ({ line, text, clue: undefined, reason })),
  ...entries.map(({ line, text, clue }) => ({ line, text, clue, reason: undefined })),
])
</script>

<template>
  <div class="row">
    <b class="grow" role="status">
      {{ t('lists.entries', { n: entries.length }) }}
      <template v-if="skipped.length > 0"> · {{ t('preview.skipped', { n: skipped.length }) }}</template>
    </b>
    <PageButtons v-model="start" :total="rows.length" :size="PAGE" />
  </div>
  <div ref="sheet" class="sheet" tabindex="0" role="group" :aria-label="t('preview.title')">
    <table class="small">
      <thead>
        <tr>
          <th scope="col" class="line">{{ t('preview.line') }}</th>
          <th scope="col">{{ t('lists.word') }}</th>
          <th scope="col">{{ t('round.clue') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ line, text, clue, reason }, index) in rows.slice(start, start + PAGE)"
          :key="index"
          :class="{ skipped: reason }"
        >
          <td class="muted">{{ line }}</td>
          <td v-if="reason" colspan="2">
            <s class="truncate" :title="text">{{ text }}</s>
            {{ t('preview.skippedLine') }} {{ t(`reader.${reason.code}`, reason.params) }}
          </td>
          <template v-else>
            <td>
              <b>{{ text }}</b>
            </td>
            <td>{{ clue }}</td>
          </template>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.sheet {
  flex: 1 1 0;
  min-height: 7rem;
}
table {
  table-layout: fixed;
}
th,
td {
  padding: 0.25rem 0 0.25rem 0.65rem;
  line-height: 1.25;
  vertical-align: baseline;
}
td:last-child {
  padding-inline-end: 0.4rem;
}
.line {
  width: 4rem;
}
s {
  display: block;
  font-weight: 700;
}
.skipped {
  background: var(--sun-soft);
}
</style>
