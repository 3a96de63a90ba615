<script setup lang="ts">
import type { RoundView } from '../../../shared/round/view'
import type { Message } from '../../play/game-screen'
import RunProgress from '../../play/RunProgress.vue'

defineProps<{ round: RoundView; message: Message }>()
</script>

<template>
  <div class="round" data-testid="round" :data-status="round.status" :data-misses="round.misses">
    <div class="row where">
      <slot name="steps" />
      <RunProgress :round="round" />
    </div>
    <div class="paper">
      <div class="bear"><slot name="bear" /></div>
      <slot name="card" />
    </div>
    <p class="message" :class="message.tone" data-testid="message" aria-live="polite" aria-atomic="true">
      <span :key="message.text">{{ message.text }}</span>
    </p>
    <span hidden data-testid="guessed" :data-text="round.guessedText" />
    <div class="controls"><slot name="controls" /></div>
    <slot />
  </div>
</template>

<style scoped>
.round {
  --control: clamp(3rem, 7.5vh, 4rem);
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  gap: clamp(var(--space-3), 3vh - 0.75rem, var(--space-8));
  padding-top: var(--space-4);
}
.where {
  justify-content: space-between;
  width: min(100%, 44rem);
  margin-inline: auto;
}
.paper {
  --bear: clamp(4.5rem, 12vw, 9rem);
  display: flex;
  flex: 1 0 auto;
  justify-content: center;
  gap: var(--space-5);
  max-height: max(15rem, 30vh);
}
.paper > :deep(.word-card) {
  flex: 0 1 44rem;
  min-width: 0;
  margin: 0;
}
.bear {
  display: grid;
  flex: 0 0 var(--bear);
}
/* Where there is room, it keeps the card in the middle. */
.paper::after {
  content: '';
  flex: 0 1000 var(--bear);
}

.message {
  color: var(--muted);
  font-size: var(--text-l);
  font-weight: 800;
  line-height: 1.25;
  text-align: center;
  overflow-wrap: anywhere;
}
.message span {
  display: inline-block;
  padding: var(--space-1) var(--space-7);
  border-radius: 1rem;
  animation: appear 0.25s;
}
.hit {
  color: var(--hit);
}
.hint,
.refusal {
  color: var(--ink);
}
.refusal span {
  background: var(--sun-soft);
}

.controls {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-5);
}
.controls > :deep(.quiet) {
  flex: none;
}
</style>
