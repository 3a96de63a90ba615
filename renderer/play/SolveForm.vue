<script setup lang="ts">
import { Delete, X } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { onMounted, shallowRef, useId, useTemplateRef } from 'vue'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { isDialogOpen, useSubmit } from '../ui/composables'
import IconButton from '../ui/IconButton.vue'
import { eraseIn, isTypingKey, typeInto } from '../ui/typing'
import { useRound } from './useRound'

defineProps<{ round: RoundView }>()
const emit = defineEmits<{ done: [] }>()
const game = useRound()
const field = useTemplateRef('field')
const answer = shallowRef('')
const noteId = useId()
const { refusal, submit } = useSubmit()
const solve = () => submit(() => game.solve(answer.value).then(() => emit('done')))

const focus = () => field.value?.focus({ preventScroll: true })
onMounted(focus)

/** For the keys on screen. One that was reached by keyboard keeps the focus. */
function type(letter: string, byPointer: boolean): void {
  typeInto(field.value, letter)
  if (byPointer) focus()
}
defineExpose({ type })

function erase(): void {
  eraseIn(field.value)
  focus()
}

useEventListener('keydown', (event) => {
  if (isDialogOpen() || event.isComposing) return
  if (event.key === 'Escape') emit('done')
  else if (isTypingKey(event)) focus()
})
</script>

<template>
  <form novalidate @submit.prevent="solve">
    <p v-if="refusal" class="refusal" role="alert">{{ refusal }}</p>
    <p v-else :id="noteId" class="muted">{{ t('solve.text') }}</p>
    <div class="row">
      <input
        ref="field"
        v-model="answer"
        :aria-label="t('solve.field')"
        :aria-describedby="refusal ? undefined : noteId"
        :placeholder="t('solve.field')"
        :lang="round.language"
        dir="auto"
        autocomplete="off"
        spellcheck="false"
      />
      <IconButton :icon="Delete" class="quiet" :label="t('word.erase')" @click="erase" />
      <button class="button primary">{{ t('solve.submit') }}</button>
      <IconButton :icon="X" class="quiet" :label="t('app.cancel')" @click="emit('done')" />
    </div>
  </form>
</template>

<style scoped>
/* As tall as the message and the buttons whose place it takes, so that the board stays where it is. */
form {
  display: grid;
  flex: none;
  align-self: center;
  gap: var(--space-3);
  width: min(100%, 40em);
  font-size: var(--far-text);
}
p {
  align-content: center;
  min-height: var(--target);
  font-weight: 800;
  line-height: 1.2;
  text-align: center;
}
.refusal {
  color: var(--miss);
}
.row {
  flex-wrap: nowrap;
  gap: var(--space-1);
}
.button {
  flex: none;
}
input {
  padding-block: 0;
  font: 700 max(var(--text-xl), var(--far-text)) var(--font-letters);
}
::placeholder {
  font: 600 var(--text-m) var(--font-ui);
}
</style>
