<script setup lang="ts">
import { FileText } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { ListDraft } from '../../shared/api'
import { checkEntries } from '../../shared/lists/list'
import type { Reading, ReadOptions, ReadResult } from '../../shared/lists/reading'
import { api } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import LabeledField from '../ui/LabeledField.vue'
import { useLoaded, useSubmit } from '../ui/composables'
import { explain, t } from '../i18n'
import { useSession } from '../app/useSession'
import BusyBar from './BusyBar.vue'
import { likelyLanguage } from './list-languages'
import ListNaming from './ListNaming.vue'
import { mayDiscard } from './may-discard'
import ReadingOptions from './ReadingOptions.vue'
import ReadingPreview from './ReadingPreview.vue'

/** Without `file` the words are typed or pasted. With `into` they join a list that has its name and language. */
const { file, into, save } = defineProps<{
  file?: { name: string; bytes: Uint8Array }
  into?: { language: string }
  save: (draft: ListDraft) => Promise<unknown>
}>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()
const { refusal, busy, submit } = useSubmit()

const pasted = shallowRef('')
const corrections = shallowRef<ReadOptions>({})
let latest: Promise<ReadResult>
const result = useLoaded(
  () => (latest = api.readList(file?.bytes ?? pasted.value, corrections.value)),
  (error) => (refusal.value = explain(error)),
)
const refusalOf = (read?: ReadResult): string =>
  read && !read.ok ? t(`reader.${read.error.code}`, read.error.params) : ''
watch(result, (read) => (refusal.value = refusalOf(read)))

// A correction that leads to a refusal must leave its control in view, to be taken back.
const lastReading = computed<Reading | undefined>((before) =>
  result.value?.ok ? result.value.reading : before,
)
const reading = computed(() => (result.value?.ok ? result.value.reading : undefined))

// A file's form comes after the dialog has opened, when only its Close button could take the focus.
const sides = useTemplateRef('sides')
if (file) watch(sides, (form) => form?.querySelector('input')?.focus(), { once: true })

const typedName = shallowRef<string>()
const chosenLanguage = shallowRef(into?.language)
const name = computed(
  () => typedName.value ?? reading.value?.name ?? file?.name.replace(/\.[^.]*$/, '') ?? '',
)
const language = computed(() => {
  const own = session.data.preferences.language
  return chosenLanguage.value ?? (reading.value ? likelyLanguage(reading.value, own) : own)
})

/** The reader knows no language, so what cannot be played in this one is set apart here. */
const preview = computed(() => {
  const { entries = [], skipped = [] } = reading.value ?? {}
  const { refused } = checkEntries(language.value, entries)
  const refusedIndexes = new Set(refused.map(({ index }) => index))
  const unplayable = refused.map(({ index, text, reason }) => ({
    line: entries[index]?.line ?? 0,
    text,
    reason,
  }))
  return {
    entries: entries.filter((_, index) => !refusedIndexes.has(index)),
    skipped: [...skipped, ...unplayable].sort((a, b) => a.line - b.line),
  }
})

const finish = () =>
  submit(async () => {
    // The preview may still be a keystroke or a correction behind.
    result.value = await latest
    refusal.value = refusalOf(result.value)
    if (refusal.value) return
    await save({
      name: name.value,
      language: language.value,
      entries: preview.value.entries.map(({ text, clue }) => ({ text, clue })),
    })
  })

async function close(): Promise<void> {
  if (!pasted.value.trim() || (await mayDiscard())) emit('close')
}
</script>

<template>
  <BaseDialog
    :title="t(into ? 'lists.pasteMore' : 'lists.new')"
    :refusal="refusal"
    :wide="!file || Boolean(lastReading)"
    @close="close"
    @submit="finish"
  >
    <p v-if="file && !lastReading" class="row">
      <FileText /><b class="truncate grow">{{ file.name }}</b
      ><BusyBar v-if="!result && !refusal" />
    </p>
    <div v-else ref="sides" class="sides">
      <div class="side">
        <ListNaming
          v-if="!into"
          :name="name"
          :language="language"
          @update:name="typedName = $event"
          @update:language="chosenLanguage = $event"
        />
        <LabeledField v-if="!file" v-slot="{ id }" class="paste" :label="t('lists.paste')">
          <textarea
            :id="id"
            v-model="pasted"
            :placeholder="t('lists.pasteHint')"
            spellcheck="false"
            autofocus
          />
        </LabeledField>
        <details
          v-if="lastReading && (file || pasted) && Object.keys(lastReading.options).length > 0"
          :open="Boolean(file)"
        >
          <summary class="muted small">{{ t('preview.correct') }}</summary>
          <ReadingOptions
            :reading="lastReading"
            @correct="corrections = 'sheet' in $event ? $event : { ...corrections, ...$event }"
          />
        </details>
      </div>
      <div class="side">
        <ReadingPreview v-bind="preview" />
        <ul v-if="reading?.doubts.length" class="note small doubts" tabindex="0">
          <li v-for="({ code, params }, index) in reading.doubts" :key="index">
            {{ t(`reader.${code}`, params) }}
          </li>
        </ul>
      </div>
    </div>
    <template v-if="!file || lastReading" #actions>
      <BusyBar v-if="busy" />
      <button class="button primary">{{ t(into ? 'lists.addThese' : 'app.save') }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
  gap: 1rem;
  min-height: clamp(18rem, 100vh - 10.5rem, 30rem);
}
.side {
  --field-width: 9rem;
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  min-width: 0;
}
.doubts {
  max-height: 9.5rem;
  padding: 0.4rem 0.6rem 0.4rem 1.5rem;
  overflow: auto;
  line-height: 1.25;
  list-style: disc;
}
.doubts li + li {
  margin-top: 0.25rem;
}
/* A refusal takes its room from the form, which would otherwise have to scroll. */
form:has([role='alert']) .sides {
  min-height: clamp(18rem, 100vh - 15rem, 30rem);
}
.paste {
  flex: 1;
  grid-template-rows: auto 1fr;
  min-height: 9rem;
}
</style>
