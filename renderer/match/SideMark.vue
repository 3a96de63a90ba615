<script setup lang="ts">
import { Circle, Square, Star, Triangle } from '@lucide/vue'

const MARKS = [
  { shape: Circle, colour: '#ff8a70' },
  { shape: Triangle, colour: '#4fd1a5' },
  { shape: Square, colour: '#6cb8ff' },
  { shape: Star, colour: '#ffc94a' },
]

defineProps<{ side: number }>()
</script>

<template>
  <component :is="MARKS[side]?.shape" class="mark" :fill="MARKS[side]?.colour" />
</template>

<style scoped>
.mark {
  color: #272343;
  stroke-width: 1.5;
}
</style>
