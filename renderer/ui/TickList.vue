<script setup lang="ts">
defineProps<{ label: string; items: { id: string; name: string; note?: string }[] }>()
const ticked = defineModel<string[]>({ required: true })
</script>

<template>
  <div class="ticks" role="group" :aria-label="label">
    <label v-for="{ id, name, note } in items" :key="id" class="choice">
      <input v-model="ticked" type="checkbox" :value="id" />
      <span class="grow">
        {{ name }}
        <span v-if="note" class="muted small truncate">{{ note }}</span>
      </span>
    </label>
  </div>
</template>

<style scoped>
.ticks {
  columns: 11rem;
}
.choice {
  display: flex;
  padding-block: var(--space-2);
  line-height: 1.1;
  break-inside: avoid;
  overflow-wrap: anywhere;
}
.truncate {
  display: block;
  font-weight: 500;
}
</style>
