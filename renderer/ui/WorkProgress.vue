<script setup lang="ts">
import { onBeforeUnmount } from 'vue'
import { useScreen } from '../state/useScreen'

defineProps<{ label: string }>()
const screen = useScreen()
onBeforeUnmount(() => (screen.progress = undefined))
</script>

<template>
  <label v-if="screen.progress" class="row caption"
    >{{ label }}<progress class="grow" :value="screen.progress.fraction"
  /></label>
</template>
