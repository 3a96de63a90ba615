<script setup lang="ts">
import { shallowRef } from 'vue'
import { api } from '../api'
import { t } from '../i18n'
import BaseDialog from '../ui/BaseDialog.vue'
import { useSubmit } from '../ui/composables'
import TextField from '../ui/TextField.vue'

const emit = defineEmits<{ close: [] }>()
const { refusal, submit } = useSubmit()

// Beyond the times tables. It stops a slip, and is no lock.
const between = (least: number, most: number) => least + Math.floor(Math.random() * (most - least + 1))
const sum = { a: between(23, 49), b: between(6, 9) }
const typed = shallowRef('')

const leave = () =>
  submit(async () => {
    if (Number(typed.value) !== sum.a * sum.b) {
      refusal.value = t('assign.wrongSum')
      return
    }
    emit('close')
    await api.setSettings({ pupilsView: false })
  })
</script>

<template>
  <BaseDialog :title="t('assign.leave')" :refusal="refusal" @close="emit('close')" @submit="leave">
    <p>{{ t('assign.leaveText') }}</p>
    <TextField v-model="typed" :label="t('assign.sum', sum)" inputmode="numeric" autofocus />
    <template #actions>
      <button type="button" class="button" @click="emit('close')">{{ t('app.cancel') }}</button>
      <button class="button primary">{{ t('assign.leave') }}</button>
    </template>
  </BaseDialog>
</template>
