<script setup lang="ts">
import { t } from '../i18n'

defineProps<{ picture: string }>()
</script>

<template>
  <img
    class="clue-picture"
    :src="`/pictures/${picture}.svg`"
    :alt="t('round.pictureClue')"
    draggable="false"
  />
</template>

<style scoped>
/* It fills its size container. */
.clue-picture {
  display: block;
  width: 100cqmin;
  padding: 9cqmin;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--mat);
  aspect-ratio: 1;
  animation: pop 0.3s var(--spring);
}
</style>
