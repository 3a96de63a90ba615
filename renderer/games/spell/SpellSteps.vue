<script setup lang="ts">
import { Check, Ear, Eye, Hand, Pencil } from '@lucide/vue'
import { t } from '../../i18n'

const ICONS = { look: Eye, cover: Hand, listen: Ear, write: Pencil, check: Check }
const SEEN = ['look', 'cover', 'write', 'check'] as const
const HEARD = ['listen', 'write', 'check'] as const

defineProps<{ step: keyof typeof ICONS; dictation: boolean }>()
</script>

<template>
  <ol>
    <li v-for="one in dictation ? HEARD : SEEN" :key="one" :aria-current="one === step ? 'step' : undefined">
      <component :is="ICONS[one]" />{{ t(`spell.steps.${one}`) }}
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2);
}
li {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-1) var(--space-6);
  border-radius: 1rem;
  color: var(--muted);
  font-weight: 800;
}
[aria-current] {
  outline: 2px solid var(--sun);
  color: var(--ink);
  background: var(--sun-soft);
}
</style>
