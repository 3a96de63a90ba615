<script setup lang="ts">
import { t } from '../i18n'
</script>

<template>
  <progress :aria-label="t('app.working')" />
</template>

<style scoped>
progress {
  align-self: center;
  width: 5rem;
  /* Quick work is over before this shows, so nothing flickers. */
  animation: appear 0.2s 0.3s backwards;
}
</style>
