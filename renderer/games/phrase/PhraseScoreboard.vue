<script setup lang="ts">
import { computed } from 'vue'
import type { RoundView } from '../../../shared/round/view'
import { t } from '../../i18n'

const { round } = defineProps<{ round: RoundView }>()
const scores = computed(() => ({
  hits: round.turn - round.misses,
  misses: round.misses,
  left: round.missesLeft ?? 0,
}))
</script>

<template>
  <div class="scoreboard" role="group" :aria-label="t('scoreboard.label')">
    <dl>
      <div v-for="(score, name) in scores" :key="name" :class="name">
        <dt>{{ t(`scoreboard.${name}`) }}</dt>
        <dd>
          <span :key="score">{{ score }}</span>
        </dd>
      </div>
    </dl>
    <div class="lamps" aria-hidden="true">
      <span v-for="lamp in round.missesAllowed" :key="lamp" :class="{ lit: lamp <= scores.left }" />
    </div>
  </div>
</template>

<style scoped>
/* A stadium board: dark in both themes, and standing on two legs. */
.scoreboard {
  position: relative;
  flex: none;
  align-self: center;
  width: min(9.5rem, 28%);
  margin-bottom: var(--space-8);
  padding: var(--space-6);
  border: 0.25rem solid var(--accent-deep);
  border-radius: var(--radius-large);
  color: #f3f0ff;
  background: #201d42;
  zoom: min(1.4, var(--far-text) / var(--text-m));
}

.scoreboard::after {
  position: absolute;
  inset: 100% 22% auto;
  height: 1.3rem;
  border-inline: 0.5rem solid var(--accent-deep);
  content: '';
}

dl {
  display: grid;
  gap: var(--space-4);
}
dl div {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 var(--space-3);
}
dt {
  flex: 1;
  font-size: var(--text-xs);
  font-weight: 800;
  line-height: 1.1;
}

dd {
  position: relative;
  width: 1.6em;
  overflow: hidden;
  border: 1px solid transparent;
  border-radius: 0.4rem;
  background: linear-gradient(#37336b 50%, #2c2859 50%);
  font-size: var(--text-3xl);
  font-weight: 900;
  text-align: center;
}

dd span {
  display: block;
  animation: roll 0.35s var(--spring);
}
.hits dd {
  color: #7df0c2;
}
.misses dd {
  color: #ffaaa2;
}
.left dd {
  color: var(--sun);
}

.lamps {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2);
}
.lamps:not(:empty) {
  margin-top: var(--space-6);
}

.lamps span {
  width: 0.8rem;
  height: 0.8rem;
  border: 2px solid #8481ad;
  border-radius: 50%;
  scale: 0.8;
  transition: all 0.4s;
}

.lamps:has(:nth-child(8)) {
  gap: var(--space-1);
}
.lamps:has(:nth-child(8)) span {
  width: 0.6rem;
  height: 0.6rem;
}
.lamps .lit {
  border-color: var(--sun);
  background: var(--sun);
  scale: 1;
  forced-color-adjust: none;
}

@keyframes roll {
  from {
    translate: 0 -100%;
  }
}
</style>
