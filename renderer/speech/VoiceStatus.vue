<script setup lang="ts">
import { isMac } from '../api'
import { languageName, t } from '../i18n'
import { useSpeech } from './useSpeech'

defineProps<{ language: string }>()
const speech = useSpeech()
const system = isMac ? 'mac' : navigator.userAgent.includes('Windows') ? 'windows' : 'linux'
</script>

<template>
  <p data-testid="voice" aria-live="polite">
    <template v-if="language === 'und'">{{ t('speech.noLanguage') }}</template>
    <template v-else-if="speech.hasVoice(language)">
      {{ t('speech.found', { language: languageName(language) }) }}
    </template>
    <template v-else-if="speech.isSearching">{{ t('speech.searching') }}</template>
    <template v-else>
      {{ t('speech.none', { language: languageName(language) }) }} {{ t(`speech.get.${system}`) }}
    </template>
  </p>
</template>
