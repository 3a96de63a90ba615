<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { t } from '../../i18n'
import { rewriteAtCaret } from '../../ui/typing'
import { withKey, withoutLastKey } from './composing'

defineProps<{ language: string }>()
const emit = defineEmits<{ answer: [text: string, event: Event] }>()
const field = useTemplateRef('field')

defineExpose({
  focus: () => field.value?.focus({ preventScroll: true }),
  send: () => field.value?.form?.requestSubmit(),
  type: (text: string) => rewriteAtCaret(field.value, (last) => withKey(last, text)),
  erase: () => rewriteAtCaret(field.value, withoutLastKey),
})
</script>

<template>
  <form @submit.prevent="emit('answer', field?.value ?? '', $event)">
    <input
      ref="field"
      :aria-label="t('spell.field')"
      :lang="language"
      aria-describedby="spelled-out"
      dir="auto"
      maxlength="1000"
      inputmode="none"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
    />
  </form>
</template>

<style scoped>
form {
  display: flex;
  width: min(100%, 30rem);
  height: var(--control);
}
input {
  padding-block: 0;
  border-width: 2px;
  font: 700 calc(var(--control) * 0.55) / 1 var(--font-letters);
  text-align: center;
  text-overflow: clip;
  /* A blinking caret would keep the CPU from resting. */
  caret-animation: manual;
}
</style>
