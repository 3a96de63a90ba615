<script setup lang="ts">
import CopyButton from '../ui/CopyButton.vue'
import { t } from '../i18n'

defineProps<{ code: string }>()
</script>

<template>
  <p class="muted">{{ t('share.text') }}</p>
  <output data-testid="code">{{ code }}</output>
  <CopyButton :text="code" :label="t('share.copy')" />
</template>

<style scoped>
output {
  padding: var(--space-6);
  border-radius: var(--radius);
  background: var(--sunken);
  font: 700 var(--text-xl) var(--font-letters);
  letter-spacing: 0.05em;
  text-align: center;
  user-select: all;
}
</style>
