<script setup lang="ts">
import { Volume2 } from '@lucide/vue'
import { watch } from 'vue'
import type { RoundView } from '../../../shared/round/view'
import { t } from '../../i18n'
import { useSpeech } from '../../speech/useSpeech'
import { useRoundSpeech } from '../../play/useRoundSpeech'

const { round } = defineProps<{ round: RoundView }>()
const speech = useSpeech()
const roundSpeech = useRoundSpeech()

// The child hears the word just as all its letters come into view.
watch(
  () => round.secret,
  (secret) => secret && roundSpeech.say(secret, round.language),
)
</script>

<template>
  <!-- It covers the picture. A click leaves the focus where it is, so that Enter still goes on. -->
  <button
    v-if="speech.canSay(round.language)"
    class="say"
    :aria-label="t('speech.hear')"
    @mousedown.prevent
    @click="roundSpeech.sayWord(round)"
  >
    <Volume2 :class="{ speaking: speech.isSpeaking }" />
  </button>
</template>

<style scoped>
.say {
  position: absolute;
  inset: 0;
  border-radius: var(--radius-large);
}
.lucide {
  position: absolute;
  inset: auto 0.5rem 0.5rem auto;
  width: 3rem;
  height: 3rem;
  padding: var(--space-6);
  border-radius: 50%;
  color: var(--on-accent);
  background: var(--accent);
  transition: scale 0.2s var(--spring);
}
.say:hover .lucide,
.speaking {
  scale: 1.15;
}
</style>
