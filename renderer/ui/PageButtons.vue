<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { watchEffect } from 'vue'
import { t } from '../i18n'

const { total, size } = defineProps<{ total: number; size: number }>()
/** The index of the first row in view. */
const start = defineModel<number>({ required: true })

watchEffect(() => {
  if (start.value >= total && start.value > 0) start.value = Math.max(0, Math.ceil(total / size) - 1) * size
})
</script>

<template>
  <div v-if="total > size" class="row">
    <button
      type="button"
      class="button"
      :aria-label="t('app.previousPage')"
      :disabled="start === 0"
      @click="start -= size"
    >
      <ChevronLeft />
    </button>
    <span class="muted small">{{
      t('app.range', { from: start + 1, to: Math.min(total, start + size), total })
    }}</span>
    <button
      type="button"
      class="button"
      :aria-label="t('app.nextPage')"
      :disabled="start + size >= total"
      @click="start += size"
    >
      <ChevronRight />
    </button>
  </div>
</template>
