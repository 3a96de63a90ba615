<script setup lang="ts">
import { useId } from 'vue'
import { once } from './double-clicks'

export interface ActionRow {
  id: string
  name: string
  facts: string
  actions: { label: string; act(): unknown }[]
}

defineProps<{ title: string; text?: string; rows: ActionRow[] }>()
const id = useId()
</script>

<template>
  <section v-if="rows.length > 0" class="card" :aria-labelledby="id">
    <h3 :id="id">{{ title }}</h3>
    <p v-if="text" class="muted small">{{ text }}</p>
    <ul>
      <li v-for="(row, at) in rows" :key="row.id" class="row">
        <p :id="`${id}-${at}`" class="grow">
          <b>{{ row.name }}</b> <span class="muted small">{{ row.facts }}</span>
        </p>
        <!-- The second click of a double click would land on the next row, which has moved up. -->
        <button
          v-for="{ label, act } in row.actions"
          :key="label"
          class="button"
          :aria-describedby="`${id}-${at}`"
          @click="once($event, act)"
        >
          {{ label }}
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  flex: none;
}
ul {
  display: grid;
  gap: var(--space-3);
  margin-top: var(--space-4);
}
.grow {
  flex-basis: 12rem;
  overflow-wrap: anywhere;
}
b {
  margin-inline-end: var(--space-3);
}
</style>
