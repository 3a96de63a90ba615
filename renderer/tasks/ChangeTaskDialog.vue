<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { kindOf } from '../../shared/marks/pages'
import { dayOf, daysBetween, isPast } from '../../shared/tasks/days'
import type { Group, TaskSummary } from '../../shared/tasks/task'
import { t } from '../i18n'
import { draftsOf, moved, tasksAfter, type Days, type How } from './plan'
import TaskForm from './TaskForm.vue'
import WhoField from './WhoField.vue'

const { task, tasks } = defineProps<{ task: TaskSummary; tasks: TaskSummary[]; groups: Group[] }>()
const emit = defineEmits<{ close: [] }>()

const who = shallowRef(task.for)
const how = shallowRef<How>({
  kind: kindOf(task),
  game: task.game,
  dictatesPractice: task.dictation ?? false,
  dictatesTest: task.dictation ?? true,
})
const days = shallowRef<Days>({ from: task.from, due: task.due ?? '' })

// A holiday, or a term that was set for the wrong week or the wrong group, concerns all that follows.
const later = tasksAfter(task, tasks)
const shift = computed(() => daysBetween(task.from, days.value.from) || 0)
const isForOthers = computed(() => String([who.value].flat().sort()) !== String(task.for))
const hasLater = computed(() => later.length > 0 && (shift.value !== 0 || isForOthers.value))
const changesLater = shallowRef(false)

const drafts = computed(() => [
  ...draftsOf(task.listId, who.value, how.value, days.value).map((draft) => ({ ...draft, id: task.id })),
  ...(hasLater.value && changesLater.value
    ? later.map((one) => ({ ...moved(one, shift.value), for: who.value }))
    : []),
])
</script>

<template>
  <TaskForm
    v-model:how="how"
    v-model:days="days"
    :title="t('assign.change')"
    :drafts="drafts"
    is-change
    @close="emit('close')"
  >
    <p v-if="isPast(task, dayOf(new Date()))" class="note small">{{ t('assign.keepsPast') }}</p>
    <WhoField v-model="who" :groups="groups" />
    <template #end>
      <label v-if="hasLater" class="choice">
        <input v-model="changesLater" type="checkbox" />{{ t('assign.changeLater', { count: later.length }) }}
      </label>
    </template>
  </TaskForm>
</template>
