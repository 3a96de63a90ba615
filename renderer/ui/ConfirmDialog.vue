<script setup lang="ts">
import type { Question } from '../state/useScreen'
import BaseDialog from './BaseDialog.vue'

defineProps<{ question: Question }>()
const emit = defineEmits<{ answer: [yes: boolean] }>()
</script>

<template>
  <BaseDialog
    role="alertdialog"
    aria-describedby="question"
    :title="question.title"
    @close="emit('answer', false)"
    @submit="emit('answer', true)"
  >
    <p id="question">{{ question.text }}</p>
    <template #actions>
      <button type="button" class="button" autofocus @click="emit('answer', false)">{{ question.no }}</button>
      <button class="button danger">{{ question.yes }}</button>
    </template>
  </BaseDialog>
</template>
