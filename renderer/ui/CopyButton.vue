<script setup lang="ts">
import { Check, Copy } from '@lucide/vue'
import { shallowRef } from 'vue'
import { api } from '../api'
import { t } from '../i18n'

const { text } = defineProps<{ text: string; label: string }>()
const copied = shallowRef<string>()
const hasFailed = shallowRef(false)

async function copy(): Promise<void> {
  hasFailed.value = false
  try {
    await api.copyText(text)
    copied.value = text
  } catch {
    copied.value = undefined
    hasFailed.value = true
  }
}
</script>

<template>
  <button type="button" class="button primary" aria-live="polite" @click="copy">
    <component :is="copied === text ? Check : Copy" />{{
      copied === text ? t('app.copied') : hasFailed ? t('app.notCopied') : label
    }}
  </button>
</template>
