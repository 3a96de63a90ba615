<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { upper } from '../../shared/language/alphabet'
import { alphabetInView, type RoundView } from '../../shared/round/view'
import { t } from '../i18n'

/** The nearest guess on each side of the secret, which goes in the slot. The first `proven` letters are marked. */
const { round } = defineProps<{ low?: string; high?: string; round: RoundView; proven?: number }>()
const letters = computed(() => alphabetInView(round).order.letters)
</script>

<template>
  <div class="nearest">
    <template v-for="(guess, side) in [low, high]" :key="side">
      <template v-if="side"><ChevronRight /><slot /><ChevronRight /></template>
      <p class="card" :class="{ open: !guess }">
        <span class="caption">{{
          t(guess ? (side ? 'word.before' : 'word.after') : side ? 'word.upTo' : 'word.from')
        }}</span>
        <b :key="guess" :lang="round.language" :style="{ '--length': (guess ?? '').length }"
          ><mark v-if="guess && proven">{{ guess.slice(0, proven) }}</mark
          >{{ guess?.slice(proven) ?? upper(letters.at(-side) ?? '', round.language) }}</b
        >
      </p>
    </template>
  </div>
</template>

<style scoped>
.nearest {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: var(--space-4);
  min-height: 4.6rem;
  max-height: 11rem;
  margin-top: var(--space-6);
  color: var(--muted);
}
.card {
  container-type: inline-size;
  display: grid;
  flex: 0 1 var(--card-width, 8rem);
  padding: var(--space-4) var(--space-5);
  text-align: center;
}
.open {
  border-style: dashed;
  border-color: var(--edge);
  background: none;
}
b {
  color: var(--ink);
  font: 700 clamp(0.8rem, 165cqi / max(var(--length), 1), 2.1rem) / 2.7rem var(--font-letters);
  overflow-wrap: anywhere;
  animation: pop 0.25s var(--spring);
}
.open b {
  color: var(--muted);
}
mark {
  color: var(--hit);
  background: none;
  text-decoration: underline;
  text-underline-offset: 0.15em;
}
:slotted(.board) {
  align-self: stretch;
}
.nearest :deep(.tile.hidden span::before) {
  content: '?';
  color: white;
}

/* The smallest window must also hold a clue, a field and three rows of keys. */
@media (height < 640px) {
  .nearest {
    min-height: 3.9rem;
    margin-top: var(--space-2);
  }
  .card {
    padding-block: var(--space-1) var(--space-2);
  }
  b {
    line-height: 2.2rem;
  }
}
</style>
