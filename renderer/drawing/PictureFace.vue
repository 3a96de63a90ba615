<script setup lang="ts">
import PictureExpression from './PictureExpression.vue'
import type { Mood } from './mood'

/** Each new `cheer` above 0 swaps the mood for a smile, for a moment. The origin is between the eyes. */
defineProps<{ mood: Mood; cheer: number }>()
</script>

<template>
  <g>
    <g :key="cheer">
      <PictureExpression :class="{ 'steps-aside': cheer }" :mood="mood" />
      <PictureExpression v-if="cheer" class="brief-smile" mood="joyful" />
    </g>
  </g>
</template>

<style scoped>
.steps-aside {
  animation: hide 1s;
}
.brief-smile {
  visibility: hidden;
  animation: show 1s;
}
@keyframes hide {
  from,
  to {
    visibility: hidden;
  }
}
@keyframes show {
  from,
  to {
    visibility: visible;
  }
}
</style>
