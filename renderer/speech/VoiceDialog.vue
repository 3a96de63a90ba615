<script setup lang="ts">
import { t } from '../i18n'
import BaseDialog from '../ui/BaseDialog.vue'
import VoiceStatus from './VoiceStatus.vue'

defineProps<{ language: string }>()
</script>

<template>
  <BaseDialog :title="t('speech.title')"><VoiceStatus :language="language" /></BaseDialog>
</template>
