<script setup lang="ts" generic="Key extends string">
import { ArrowDown, ArrowUp } from '@lucide/vue'

const { column, alphabetical } = defineProps<{
  column: Key
  label: string
  alphabetical?: boolean
  numeric?: boolean
}>()
const sort = defineModel<{ key: Key; descending: boolean }>({ required: true })

function choose(): void {
  sort.value = { key: column, descending: sort.value.key === column ? !sort.value.descending : !alphabetical }
}
</script>

<template>
  <th scope="col" :aria-sort="sort.key !== column ? undefined : sort.descending ? 'descending' : 'ascending'">
    <button :class="{ numeric }" @click="choose">
      {{ label }}<component :is="sort.descending ? ArrowDown : ArrowUp" v-if="sort.key === column" />
    </button>
  </th>
</template>

<style scoped>
th {
  padding: 0;
}

button {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  width: 100%;
  min-height: var(--target);
  padding-inline: var(--space-6);
  line-height: 1.1;
  text-align: start;
  outline-offset: -3px;
}

button.numeric {
  justify-content: flex-end;
  text-align: end;
}
[aria-sort] button,
button:hover {
  color: var(--ink);
}
</style>
