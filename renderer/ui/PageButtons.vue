<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { watchEffect } from 'vue'
import { t } from '../i18n'
import IconButton from './IconButton.vue'

const { total, size } = defineProps<{ total: number; size: number }>()
/** The index of the first row in view. */
const start = defineModel<number>({ required: true })

watchEffect(() => {
  if (start.value >= total && start.value > 0) start.value = Math.max(0, Math.ceil(total / size) - 1) * size
})
</script>

<template>
  <div v-if="total > size" class="row">
    <IconButton
      :icon="ChevronLeft"
      :label="t('app.previousPage')"
      :disabled="start === 0"
      @click="start -= size"
    />
    <span class="muted small">{{
      t('app.range', { from: start + 1, to: Math.min(total, start + size), total })
    }}</span>
    <IconButton
      :icon="ChevronRight"
      :label="t('app.nextPage')"
      :disabled="start + size >= total"
      @click="start += size"
    />
  </div>
</template>
