<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <div class="empty">
    <img src="/icon.svg" alt="" />
    <h2>{{ title }}</h2>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  justify-items: center;
  gap: var(--space-7);
  max-width: 32rem;
  margin: auto;
  padding: var(--space-9);
  text-align: center;
  text-wrap: balance;
  overflow-wrap: anywhere;
}

img {
  width: 4rem;
  rotate: -6deg;
}
</style>
