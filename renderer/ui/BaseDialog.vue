<script setup lang="ts">
import { X } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { t } from '../i18n'
import IconButton from './IconButton.vue'

defineProps<{ title: string; wide?: boolean; refusal?: string }>()
const emit = defineEmits<{ close: []; submit: [] }>()
const dialog = useTemplateRef('dialog')
const titleId = useId()

onMounted(() => dialog.value?.showModal())
// Closing, unlike mere removal, returns the focus to where it came from.
onBeforeUnmount(() => dialog.value?.close())

function onKey(event: KeyboardEvent): void {
  // Handled here, because Chromium closes a dialog on a second Escape whatever its owner says.
  if (event.key !== 'Escape' || event.isComposing) return
  event.preventDefault()
  event.stopPropagation()
  emit('close')
}
</script>

<template>
  <dialog
    ref="dialog"
    :class="{ wide }"
    :aria-labelledby="titleId"
    @keydown="onKey"
    @cancel.prevent="emit('close')"
  >
    <form novalidate @submit.prevent="emit('submit')">
      <h2 :id="titleId">{{ title }}</h2>
      <div class="stack body"><slot /></div>
      <p v-if="refusal" class="note bad" role="alert">{{ refusal }}</p>
      <div v-if="$slots.actions" class="actions"><slot name="actions" /></div>
      <IconButton :icon="X" class="quiet close" :label="t('app.close')" @click="emit('close')" />
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: 30rem;
  max-width: calc(100vw - 1.5rem);
  max-height: calc(100vh - 1.5rem);
  padding: 0;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  color: var(--ink);
  background: var(--surface);
  box-shadow: var(--shadow);
  animation: appear 0.12s ease-out;
}

dialog.wide {
  width: 56rem;
}
dialog::backdrop {
  background: light-dark(#27234366, #000000a0);
}

form {
  display: flex;
  flex-direction: column;
  gap: var(--space-5);
  max-height: max(26rem, 100vh - 1.75rem);
  padding: var(--space-8);
}

h2 {
  padding-inline-end: var(--target);
  font-size: var(--text-xl);
}

.body {
  position: relative;
  margin-inline: calc(-1 * var(--space-5));
  padding: var(--space-4) var(--space-5);
  overflow: auto;
}

.close {
  position: absolute;
  top: var(--space-4);
  right: var(--space-4);
  outline-offset: -4px;
}
</style>
