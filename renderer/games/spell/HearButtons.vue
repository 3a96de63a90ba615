<script setup lang="ts">
import { Speech, Turtle } from '@lucide/vue'
import { t } from '../../i18n'
import { useSpeech } from '../../speech/useSpeech'

defineProps<{ large: boolean }>()
const emit = defineEmits<{ say: [slowly: boolean] }>()
const speech = useSpeech()
</script>

<template>
  <!-- A click leaves the focus, and the caret, in the field. -->
  <button
    class="button"
    :class="{ large, speaking: speech.isSpeaking }"
    @mousedown.prevent
    @click="emit('say', false)"
  >
    <Speech />{{ t('speech.hear') }}
  </button>
  <button class="button" @mousedown.prevent @click="emit('say', true)">
    <Turtle />{{ t('speech.slowly') }}
  </button>
</template>

<style scoped>
.large {
  min-width: 11rem;
  min-height: var(--control);
  font-size: var(--text-2xl);
}
.speaking .lucide {
  color: var(--accent);
  scale: 1.2;
}
</style>
