<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { useId, useTemplateRef } from 'vue'
import { moveFocus } from './arrow-keys'

defineProps<{ items: { label: string; choose(): unknown }[]; disabled?: boolean; title?: string }>()
const id = useId()
const menu = useTemplateRef('menu')

function take(choose: () => unknown): void {
  menu.value?.hidePopover()
  choose()
}
</script>

<template>
  <button type="button" class="button quiet" :popovertarget="id" :disabled="disabled" :title="title">
    <slot /><ChevronDown />
  </button>
  <div :id="id" ref="menu" class="card" popover @keydown="moveFocus($event, 'column')">
    <button
      v-for="({ label, choose }, at) in items"
      :key="label"
      type="button"
      class="button quiet"
      :autofocus="at === 0"
      @click="take(choose)"
    >
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
[popover] {
  inset: auto;
  position-area: bottom span-left;
  position-try-fallbacks: flip-inline, flip-block;
  margin: 0;
  padding: var(--space-3);
  box-shadow: var(--shadow);
}
[popover] .button {
  display: flex;
  justify-content: flex-start;
  width: 100%;
  color: var(--ink);
  outline-offset: -3px;
}
</style>
