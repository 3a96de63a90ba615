<script setup lang="ts">
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { GAME_SCREENS } from '../games'
import RunProgress from '../practice/RunProgress.vue'
import { originOf } from './wording'

/** `live` is the round being played, as against a replay; only that one carries the test ids. */
defineProps<{ round: RoundView; live?: boolean }>()
</script>

<template>
  <component :is="GAME_SCREENS[round.game].stage" :key="round.id" :round="round" :live="live">
    <template #origin>
      <div class="origin" :aria-live="live ? 'polite' : undefined">
        <span v-if="originOf(round)" class="badge truncate">{{ originOf(round) }}</span>
        <RunProgress :round="round" />
        <span v-if="round.clue?.text" class="clue"
          ><span class="unseen">{{ t('round.clue') }}: </span>{{ round.clue.text }}</span
        >
        <span v-if="round.clue?.picture" class="mat"
          ><img :src="`/pictures/${round.clue.picture}.svg`" :alt="t('round.pictureClue')"
        /></span>
      </div>
    </template>
    <p class="guessed small" :data-testid="live ? 'guessed' : undefined" :data-text="round.guessedText">
      <template v-if="round.guessedText">
        <span class="muted">{{ t('round.guessed') }}</span>
        <b :lang="round.language">{{ ' ' + round.guessedText }}</b>
      </template>
    </p>
    <slot />
  </component>
</template>

<style scoped>
:deep(.play) {
  justify-content: center;
  gap: 0.3rem;
}

.origin {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.15rem 0.6rem;
}

.badge {
  padding: 0.1rem 0.8rem;
  border: 1px solid transparent;
  border-radius: 1rem;
  background: var(--sun-soft);
  font-weight: 800;
}

.clue {
  font-weight: 700;
  line-height: 1.2;
  text-align: center;
  overflow-wrap: anywhere;
  animation: appear 0.3s;
}

/* A light mat for the pictures that are black, and an outline for those that are white. */
.mat {
  padding: 0.25rem;
  border-radius: var(--radius);
  background: white;
  box-shadow: var(--shadow);
  animation: pop 0.3s var(--spring);
}
img {
  display: block;
  width: clamp(2.8rem, 11vh - 0.5rem, 6rem);
  aspect-ratio: 1;
  filter: drop-shadow(0 0 1px #272343);
}

.guessed {
  min-height: 1.4em;
  line-height: 1.3;
  text-align: center;
}
.guessed b {
  font-family: var(--font-letters);
}
</style>
