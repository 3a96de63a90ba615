<script setup lang="ts">
import type { Period } from '../../shared/marks/pages'
import { t } from '../i18n'
import SelectField from '../ui/SelectField.vue'
import { fullDay } from './wording'

defineProps<{ period: Period }>()
const emit = defineEmits<{ choose: [week: string] }>()
</script>

<template>
  <SelectField
    v-if="period.allWeeks.length > 1"
    :model-value="period.weeks[0] ?? ''"
    :label="t('marks.fromWeek')"
    :options="period.allWeeks"
    :name-of="fullDay"
    @update:model-value="emit('choose', $event)"
  />
</template>
