<script setup lang="ts">
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'

defineProps<{ round: RoundView }>()
</script>

<template>
  <span v-if="round.run" class="run muted">{{
    t('practice.place', { number: round.run.number, of: round.run.of })
  }}</span>
</template>

<style scoped>
.run {
  font-weight: 800;
  white-space: nowrap;
}
</style>
