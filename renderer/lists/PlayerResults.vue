<script setup lang="ts">
import type { ListEntry } from '../../shared/lists/reading'
import { typedText, type Standing } from '../../shared/practice/standing'
import { number, t } from '../i18n'
import StateMark from '../practice/StateMark.vue'

const COUNTS = ['played', 'won', 'missed'] as const

defineProps<{ entries: ListEntry[]; language: string; standing: (text: string) => Standing }>()
</script>

<template>
  <div class="sheet" tabindex="0" role="group" :aria-label="t('lists.progress')">
    <table>
      <thead>
        <tr>
          <th scope="col">{{ t('lists.word') }}</th>
          <th scope="col">{{ t('round.clue') }}</th>
          <th scope="col">{{ t('history.result') }}</th>
          <th v-for="count in COUNTS" :key="count" scope="col" class="numeric">{{ t(`lists.${count}`) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ text, clue } in entries" :key="text">
          <th scope="row" :lang="language">{{ text }}</th>
          <td class="muted">{{ clue }}</td>
          <td :class="{ muted: standing(text).state === 'new' }">
            <span class="state"
              ><StateMark :state="standing(text).state" /> {{ t(`states.${standing(text).state}`) }}</span
            >
            <span v-if="standing(text).typed.length > 0" class="typed small">{{
              t('class.typed', { text: typedText(standing(text)) })
            }}</span>
          </td>
          <td v-for="count in COUNTS" :key="count" class="numeric" :class="{ muted: !standing(text)[count] }">
            {{ number(standing(text)[count]) }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.sheet {
  contain: size;
  min-height: 9rem;
}
tbody th {
  width: 24%;
}
.numeric {
  width: 4.5rem;
}
.numeric,
.state {
  white-space: nowrap;
}
.typed {
  display: block;
}
@media print {
  .sheet {
    contain: none;
    overflow: visible;
  }
}
</style>
