<script setup lang="ts">
import TextField from '../ui/TextField.vue'
import { t } from '../i18n'
import LanguageField from './LanguageField.vue'

defineProps<{ texts: readonly string[] }>()
const name = defineModel<string>('name', { required: true })
const language = defineModel<string>('language', { required: true })
</script>

<template>
  <div class="fields">
    <TextField v-model="name" :label="t('lists.name')" />
    <LanguageField v-model="language" :texts="texts" />
    <slot />
  </div>
</template>
