<script setup lang="ts" generic="Value extends string | number | null">
import LabeledField from './LabeledField.vue'

defineProps<{
  label: string
  options: readonly Value[]
  nameOf: (value: Value) => string
  disabled?: boolean
}>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <LabeledField v-slot="{ id }" :label="label">
    <select :id="id" v-model="chosen" :disabled="disabled">
      <option v-for="value in options" :key="String(value)" :value="value">{{ nameOf(value) }}</option>
    </select>
  </LabeledField>
</template>
