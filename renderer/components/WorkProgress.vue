<script setup lang="ts">
import { onBeforeUnmount } from 'vue'
import { useShell } from '../stores/shell'

defineProps<{ label: string }>()
const shell = useShell()
onBeforeUnmount(() => (shell.progress = undefined))
</script>

<template>
  <label v-if="shell.progress" class="row caption"
    >{{ label }}<progress class="grow" :value="shell.progress.fraction"
  /></label>
</template>
