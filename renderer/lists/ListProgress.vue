<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { WordProgress } from '../../shared/lists/list'
import type { ListEntry } from '../../shared/lists/reading'
import PageButtons from '../ui/PageButtons.vue'
import SelectField from '../ui/SelectField.vue'
import { number, t } from '../i18n'
import { useSession } from '../app/useSession'

const PAGE = 100
const COUNTS = ['played', 'won', 'missed'] as const

const { progress } = defineProps<{ entries: ListEntry[]; progress: WordProgress[] }>()
const session = useSession()
const start = shallowRef(0)
const sheet = useTemplateRef('sheet')
watch(start, () => sheet.value?.scrollTo(0, 0))
const chosenId = shallowRef<string>()
const playerId = computed(() => chosenId.value ?? session.data.playerId)
const byText = computed(
  () => new Map(progress.filter((row) => row.playerId === playerId.value).map((row) => [row.text, row])),
)
</script>

<template>
  <div class="row controls">
    <SelectField
      :model-value="playerId"
      :label="t('lists.progressOf')"
      :options="session.data.players.map(({ id }) => id)"
      :name-of="session.nameOf"
      @update:model-value="chosenId = $event"
    />
    <slot />
    <span class="grow" />
    <PageButtons v-model="start" :total="entries.length" :size="PAGE" />
  </div>
  <div ref="sheet" class="sheet" tabindex="0" role="group" :aria-label="t('lists.progress')">
    <table>
      <thead>
        <tr>
          <th scope="col">{{ t('lists.word') }}</th>
          <th scope="col">{{ t('round.clue') }}</th>
          <th v-for="count in COUNTS" :key="count" scope="col" class="numeric">{{ t(`lists.${count}`) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ text, clue } in entries.slice(start, start + PAGE)" :key="text">
          <th scope="row">
            {{ text }}
            <span v-if="byText.get(text)?.toPractise" class="note small">{{ t('lists.toPractise') }}</span>
          </th>
          <td class="muted">{{ clue }}</td>
          <td
            v-for="count in COUNTS"
            :key="count"
            class="numeric"
            :class="{ muted: !byText.get(text)?.[count] }"
          >
            {{ number(byText.get(text)?.[count] ?? 0) }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.controls {
  align-items: end;
}
.field {
  width: 12rem;
}
.sheet {
  flex: 1 1 0;
  min-height: 9rem;
}
tbody th {
  width: 36%;
}
.numeric {
  width: 5.5rem;
  white-space: nowrap;
}
.note {
  padding: 0 0.5rem;
  font-weight: 600;
  white-space: nowrap;
}
</style>
