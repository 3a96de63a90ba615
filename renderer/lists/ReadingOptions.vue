<script setup lang="ts">
import { ENCODINGS, SEPARATORS, type Reading, type ReadOptions } from '../../shared/lists/reading'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { t } from '../i18n'

const { reading } = defineProps<{ reading: Reading }>()
const emit = defineEmits<{ correct: [changes: ReadOptions] }>()
const columnName = (index: number | null): string =>
  index === null ? t('preview.noClues') : `${index + 1}: ${reading.columns[index]}`
</script>

<template>
  <div class="fields">
    <SelectField
      v-if="reading.options.sheet !== undefined"
      :model-value="reading.options.sheet"
      :label="t('preview.sheet')"
      :options="[...reading.sheets.keys()]"
      :name-of="(index) => reading.sheets[index] ?? ''"
      @update:model-value="emit('correct', { sheet: $event })"
    />
    <SelectField
      v-if="reading.options.encoding"
      :model-value="reading.options.encoding"
      :label="t('preview.encoding')"
      :options="ENCODINGS"
      :name-of="(name) => name.toUpperCase().replace('WINDOWS', 'Windows')"
      @update:model-value="emit('correct', { encoding: $event })"
    />
    <SelectField
      v-if="reading.options.separator"
      :model-value="reading.options.separator"
      :label="t('preview.separator')"
      :options="SEPARATORS"
      :name-of="(name) => t(`preview.separators.${name}`)"
      @update:model-value="emit('correct', { separator: $event })"
    />
    <TextField
      v-if="reading.options.skipRows !== undefined"
      :model-value="String(reading.options.skipRows)"
      :label="t('preview.skipRows')"
      type="number"
      min="0"
      @update:model-value="/^\d{1,6}$/.test($event) && emit('correct', { skipRows: Number($event) })"
    />
    <SelectField
      v-if="reading.options.layout"
      :model-value="reading.options.layout"
      :label="t('preview.layout')"
      :options="['rows', 'cells']"
      :name-of="(name) => t(`preview.${name}`)"
      @update:model-value="emit('correct', { layout: $event })"
    />
    <SelectField
      v-if="reading.options.textColumn !== undefined"
      :model-value="reading.options.textColumn"
      :label="t('preview.textColumn')"
      :options="[...reading.columns.keys()]"
      :name-of="columnName"
      @update:model-value="emit('correct', { textColumn: $event })"
    />
    <SelectField
      v-if="reading.options.clueColumn !== undefined"
      :model-value="reading.options.clueColumn"
      :label="t('preview.clueColumn')"
      :options="[null, ...reading.columns.keys()]"
      :name-of="columnName"
      @update:model-value="emit('correct', { clueColumn: $event })"
    />
  </div>
</template>

<style scoped>
.fields {
  --field-width: 9rem;
}
</style>
