<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { t } from '../../i18n'

defineProps<{ language: string }>()
const emit = defineEmits<{ answer: [text: string, event: Event] }>()
const field = useTemplateRef('field')

/** Puts text at the caret, in place of what is selected or else of the last `erased` characters. */
function put(text: string, erased = 0): void {
  if (!field.value) return
  const { value, selectionStart, selectionEnd } = field.value
  const start = selectionStart ?? value.length
  const end = selectionEnd ?? value.length
  const before = Array.from(value.slice(0, start))
  const from = start < end ? start : before.slice(0, before.length - erased).join('').length
  field.value.setRangeText(text, from, end, 'end')
}

defineExpose({
  focus: () => field.value?.focus({ preventScroll: true }),
  send: () => field.value?.form?.requestSubmit(),
  type: (text: string) => put(text),
  erase: () => put('', 1),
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
