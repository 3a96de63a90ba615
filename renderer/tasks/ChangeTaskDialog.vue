<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { kindOf } from '../../shared/marks/pages'
import { dayOf, isPast } from '../../shared/tasks/days'
import type { Group, TaskSummary } from '../../shared/tasks/task'
import { t } from '../i18n'
import { draftsOf, type Days, type How } from './plan'
import TaskForm from './TaskForm.vue'
import WhoField from './WhoField.vue'

const { task } = defineProps<{ task: TaskSummary; groups: Group[] }>()
const emit = defineEmits<{ close: [] }>()

const who = shallowRef(task.for)
const how = shallowRef<How>({
  kind: kindOf(task),
  game: task.game,
  dictatesPractice: task.dictation ?? false,
  dictatesTest: task.dictation ?? true,
})
const days = shallowRef<Days>({ from: task.from, due: task.due ?? '' })
const drafts = computed(() =>
  draftsOf(task.listId, who.value, how.value, days.value).map((draft) => ({ ...draft, id: task.id })),
)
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
  </TaskForm>
</template>
