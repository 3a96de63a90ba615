<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Reading } from '../../shared/wordlist'
import PageButtons from '../components/PageButtons.vue'
import { t } from '../i18n'

const PAGE = 50
const { entries, skipped } = defineProps<Pick<Reading, 'entries' | 'skipped'>>()
const start = shallowRef(0)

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
  <div class="sheet" tabindex="0" role="group" :aria-label="t('preview.title')">
    <table class="small">
      <thead>
        <tr>
          <th scope="col">{{ t('preview.line') }}</th>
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
          <td class="muted line">{{ line }}</td>
          <td>
            <component :is="reason ? 's' : 'b'">{{ text }}</component>
          </td>
          <td>
            {{ reason ? `${t('preview.skippedLine')} ${t(`reader.${reason.code}`, reason.params)}` : clue }}
          </td>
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
th,
td {
  padding-block: 0.25rem;
}
td {
  min-width: 6rem;
}
td.line {
  width: 3.5rem;
  min-width: 0;
  white-space: nowrap;
}
.skipped {
  background: var(--sun-soft);
}
</style>
