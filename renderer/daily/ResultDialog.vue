<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { api } from '../api'
import { t } from '../i18n'
import { secretText } from '../play/board-wording'
import BaseDialog from '../ui/BaseDialog.vue'
import { useLoaded } from '../ui/composables'
import CopyButton from '../ui/CopyButton.vue'
import { resultText } from './wording'

const { roundId } = defineProps<{ roundId: string }>()
const round = useLoaded(async () => (await api.getReplay(roundId)).at(-1))

const copyButton = useTemplateRef('copy')
watch(copyButton, (copy) => (copy?.$el as HTMLElement | undefined)?.focus(), { flush: 'post' })
</script>

<template>
  <BaseDialog :title="t('daily.result')">
    <template v-if="round">
      <p class="muted">{{ secretText(round) }}</p>
      <output>{{ resultText(round) }}</output>
    </template>
    <template #actions>
      <CopyButton v-if="round" ref="copy" :text="resultText(round)" :label="t('daily.copy')" />
    </template>
  </BaseDialog>
</template>

<style scoped>
output {
  padding: var(--space-6) var(--space-7);
  border-radius: var(--radius);
  background: var(--sunken);
  white-space: pre-line;
}
</style>
