<script setup lang="ts">
// Nothing shows this. The type check fails if an element that expects an error has none.
import { t } from '../../../renderer/i18n'

defineProps<{ result: 'won' | 'open' }>()
</script>

<template>
  <p :title="t('round.giveUp')">{{ t('daily.guesses', { n: 3 }) }}</p>
  <!-- @vue-expect-error -->
  <p :title="t('round.giveup')" />
  <!-- @vue-expect-error -->
  <p :title="t(`results.${result}`)" />
  <!-- @vue-expect-error -->
  <p :title="t('daily.guesses', { count: 3 })" />
</template>
