<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, toRef, useId, useTemplateRef } from 'vue'
import { LANGUAGES } from '../../shared/language/languages'
import { NAMED_LANGUAGES } from '../../shared/language/named-languages'
import { misfitOf } from '../../shared/language/suggest'
import { languageName, locale, t } from '../i18n'
import LabeledField from '../ui/LabeledField.vue'

/** `texts` are all the list's words, those that the chosen language refuses too. */
const { texts } = defineProps<{ texts: readonly string[] }>()
const language = defineModel<string>({ required: true })
const select = useTemplateRef('select')
const noteId = useId()

const others = computed(() => {
  const { compare } = new Intl.Collator(locale.value)
  return [...new Set([...NAMED_LANGUAGES, language.value])]
    .filter((code) => ![...LANGUAGES, 'und'].includes(code))
    .map((code) => ({ code, name: languageName(code) }))
    .sort((a, b) => compare(a.name, b.name))
})

// Half a word says little, and the note should not flicker under the typist's hands.
const settled = refDebounced(
  toRef(() => texts),
  400,
)
const misfit = computed(() => misfitOf(settled.value, language.value))

const SHOWN_LETTERS = 5
const note = computed(() => {
  if (!misfit.value) return ''
  const { suggested, letters } = misfit.value
  return [
    letters.length > 0 &&
      t('alphabets.strayLetters', { letters: letters.slice(0, SHOWN_LETTERS).join(', ') }),
    suggested !== 'und' && t('alphabets.looksLike', { language: languageName(suggested) }),
  ]
    .filter(Boolean)
    .join(' ')
})

function follow(suggested: string): void {
  language.value = suggested
  select.value?.focus()
}
</script>

<template>
  <LabeledField v-slot="{ id }" :label="t('deck.language')">
    <select :id="id" ref="select" v-model="language" :aria-describedby="noteId">
      <option v-for="code in LANGUAGES" :key="code" :value="code">{{ languageName(code) }}</option>
      <optgroup :label="t('alphabets.moreLanguages')">
        <option v-for="{ code, name } in others" :key="code" :value="code">{{ name }}</option>
        <option value="und">{{ languageName('und') }}</option>
      </optgroup>
    </select>
  </LabeledField>
  <div class="misfit" :class="misfit ? 'note small' : 'unseen'">
    <span :id="noteId" aria-live="polite">{{ note }}</span>
    <button v-if="misfit" type="button" class="button" @click="follow(misfit.suggested)">
      {{ t('alphabets.use', { language: languageName(misfit.suggested) }) }}
    </button>
  </div>
</template>

<style scoped>
/* On a row of its own, under the grid of fields. */
.note {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  order: 1;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3) var(--space-6);
  padding-block: var(--space-3);
}
</style>
