<script setup lang="ts">
defineProps<{ picture: string; isGap: boolean }>()
</script>

<template>
  <span class="album-tile" :class="{ gap: isGap }">
    <img :src="`/pictures/${picture}.svg`" alt="" draggable="false" loading="lazy" />
  </span>
</template>

<style scoped>
.album-tile {
  display: block;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--mat);
  aspect-ratio: 1;
}
img {
  display: block;
  width: 100%;
  height: 100%;
  scale: 0.8;
}
.gap {
  border: 1px dashed var(--edge);
  background: none;
}
/* A faint print, in a grey that shows in both themes. */
.gap img {
  opacity: 0.4;
  filter: grayscale(1) contrast(0.55);
}
</style>
