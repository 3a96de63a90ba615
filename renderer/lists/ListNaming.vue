<script setup lang="ts">
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { languageName, t } from '../i18n'
import { listLanguages } from './list-languages'

const name = defineModel<string>('name', { required: true })
const language = defineModel<string>('language', { required: true })
</script>

<template>
  <div class="fields">
    <TextField v-model="name" :label="t('lists.name')" />
    <SelectField
      v-model="language"
      :label="t('deck.language')"
      :options="listLanguages(language)"
      :name-of="languageName"
    />
    <slot />
  </div>
</template>
