<script setup lang="ts">
import { Check, Copy } from '@lucide/vue'
import { shallowRef } from 'vue'
import { api } from '../api'
import { t } from '../i18n'

const { text } = defineProps<{ text: string; label: string }>()
const copied = shallowRef<string>()

async function copy(): Promise<void> {
  await api.copyText(text)
  copied.value = text
}
</script>

<template>
  <button type="button" class="button primary" aria-live="polite" @click="copy">
    <component :is="copied === text ? Check : Copy" />{{ copied === text ? t('app.copied') : label }}
  </button>
</template>
