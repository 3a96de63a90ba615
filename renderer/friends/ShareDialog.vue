<script setup lang="ts">
import { api } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import { useLoaded } from '../ui/composables'
import { t } from '../i18n'
import ChallengeCode from './ChallengeCode.vue'

const { roundId } = defineProps<{ roundId: string }>()
const code = useLoaded(() => api.getRoundCode(roundId))
</script>

<template>
  <BaseDialog :title="t('share.button')">
    <ChallengeCode v-if="code" :code="code" />
  </BaseDialog>
</template>
