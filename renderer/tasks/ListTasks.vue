<script setup lang="ts">
import { ClipboardPen, Pencil } from '@lucide/vue'
import { computed } from 'vue'
import type { HandOut } from '../../shared/api'
import type { TaskSummary } from '../../shared/tasks/task'
import { api } from '../api'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { daysText, kindText } from './wording'

/** `assigned` is for whom an earlier release, or a program, has set the list. */
const { listId, assigned } = defineProps<{
  listId: string
  tasks: TaskSummary[]
  whoOf: (task: TaskSummary) => string
  assigned: HandOut['tasks']
}>()
const screen = useScreen()
const game = computed(() => assigned[0]?.game)

const stop = () =>
  screen.attempt(async () => {
    if (game.value) await api.assignList(listId, game.value, [])
    screen.revision++
  })
</script>

<template>
  <ul v-if="tasks.length > 0 || game" class="row" :aria-label="t('assign.tasks')">
    <li v-for="task in tasks" :key="task.id">
      <button class="button" @click="screen.openMarks({ of: 'task', id: task.id }, listId)">
        <component :is="task.isTest ? ClipboardPen : Pencil" />{{ kindText(task) }}
        <span class="muted small">{{ whoOf(task) }} · {{ daysText(task) }}</span>
      </button>
    </li>
    <li v-if="game" class="row">
      <span class="muted small">{{ t('assign.forSome', { n: assigned.length }) }}</span>
      <button class="button quiet" @click="stop">{{ t('assign.stop') }}</button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: var(--space-3);
}
.button:not(.quiet) {
  background: var(--sun-soft);
  text-align: start;
  overflow-wrap: anywhere;
}
</style>
