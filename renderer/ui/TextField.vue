<script setup lang="ts">
import LabeledField from './LabeledField.vue'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <LabeledField v-slot="{ id }" :label="label">
    <input
      dir="auto"
      :id="id"
      :value="text"
      autocomplete="off"
      spellcheck="false"
      v-bind="$attrs"
      @input="text = ($event.target as HTMLInputElement).value"
    />
  </LabeledField>
</template>
