<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string }>()
const id = useId()
</script>

<template>
  <div class="field">
    <label class="caption" :for="id">{{ label }}</label>
    <slot :id="id" />
  </div>
</template>

<style scoped>
.field {
  display: grid;
  gap: var(--space-1);
  min-width: 0;
}
</style>
