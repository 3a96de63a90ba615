<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { dayOf, hasBegun } from '../../shared/tasks/days'
import type { TaskSummary } from '../../shared/tasks/task'
import { api } from '../api'
import { t } from '../i18n'
import BaseDialog from '../ui/BaseDialog.vue'
import { useSubmit } from '../ui/composables'
import { tasksAfter } from './plan'
import { kindText } from './wording'

const { task, tasks } = defineProps<{ task: TaskSummary; tasks: TaskSummary[] }>()
const emit = defineEmits<{ close: []; deleted: [] }>()
const { refusal, submit } = useSubmit()

/** Only those that can have no marks yet. */
const toCome = computed(() => tasksAfter(task, tasks).filter((one) => !hasBegun(one, dayOf(new Date()))))
const takesThose = shallowRef(false)

const remove = () =>
  submit(async () => {
    for (const { id } of [...(takesThose.value ? toCome.value : []), task]) await api.deleteTask(id)
    emit('deleted')
  })
</script>

<template>
  <BaseDialog
    role="alertdialog"
    :title="t('app.deleteTitle', { name: `${kindText(task)} · ${task.name}` })"
    :refusal="refusal"
    @close="emit('close')"
    @submit="remove"
  >
    <p>{{ t('assign.deleteText') }}</p>
    <label v-if="toCome.length > 0" class="choice">
      <input v-model="takesThose" type="checkbox" />{{ t('assign.deleteLater', { count: toCome.length }) }}
    </label>
    <template #actions>
      <button type="button" class="button" autofocus @click="emit('close')">{{ t('app.cancel') }}</button>
      <button class="button danger">{{ t('app.delete') }}</button>
    </template>
  </BaseDialog>
</template>
