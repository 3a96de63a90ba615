<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { t } from '../i18n'
import IconButton from '../ui/IconButton.vue'
import TextField from '../ui/TextField.vue'
import { startingOn, weeksLater, type Days } from './plan'

defineProps<{ endsInTest: boolean }>()
const days = defineModel<Days>({ required: true })
</script>

<template>
  <div class="row days">
    <TextField
      v-for="field in ['from', 'due'] as const"
      :key="field"
      :model-value="days[field]"
      type="date"
      min="2000-01-01"
      max="2999-12-31"
      :label="t(field === 'due' && endsInTest ? 'assign.testDay' : `assign.${field}`)"
      @update:model-value="days = field === 'from' ? startingOn(days, $event) : { ...days, due: $event }"
    />
    <IconButton :icon="ChevronLeft" :label="t('assign.earlier')" @click="days = weeksLater(days, -1)" />
    <IconButton :icon="ChevronRight" :label="t('assign.later')" @click="days = weeksLater(days, 1)" />
  </div>
</template>

<style scoped>
.days {
  align-items: end;
}
.field {
  flex: 0 1 11rem;
}
</style>
