<script setup lang="ts">
import { Speech } from '@lucide/vue'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { useSpeech } from '../speech/useSpeech'
import { useRoundSpeech } from './useRoundSpeech'

defineProps<{ round: RoundView }>()
const speech = useSpeech()
const roundSpeech = useRoundSpeech()
</script>

<template>
  <!-- A click leaves the focus where it is, so that Enter still goes on. -->
  <button
    v-if="speech.canSay(round.language)"
    class="button quiet"
    @mousedown.prevent
    @click="roundSpeech.sayWord(round)"
  >
    <Speech />{{ t('speech.hear') }}
  </button>
</template>
