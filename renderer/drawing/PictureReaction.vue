<script setup lang="ts">
/** Plays `motion` around the origin each time `beat` rises. */
defineProps<{ motion: 'sway' | 'hop' | 'wobble'; beat: number }>()
</script>

<template>
  <!-- Two groups take turns, which restarts the animation without remounting (and redrawing) the slot. -->
  <g :class="{ [motion]: beat % 2 === 1 }">
    <g :class="{ [motion]: beat > 0 && beat % 2 === 0 }"><slot /></g>
  </g>
</template>

<style scoped>
.sway {
  animation: sway 2s ease-in-out;
}
.hop {
  animation: hop 0.6s ease-in-out;
}
.wobble {
  animation: wobble 0.9s ease-in-out;
}
@keyframes sway {
  14% {
    rotate: 7deg;
  }
  38% {
    rotate: -5deg;
  }
  60% {
    rotate: 2.6deg;
  }
  81% {
    rotate: -1deg;
  }
}
@keyframes hop {
  35% {
    translate: 0 -6px;
  }
  70% {
    translate: 0 1.5px;
  }
}
@keyframes wobble {
  25% {
    scale: 1.06 0.93;
  }
  55% {
    scale: 0.98 1.03;
  }
  80% {
    scale: 1.01 0.99;
  }
}
</style>
