<script setup lang="ts">
import { School } from '@lucide/vue'
import { api } from '../api'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useLoaded } from '../ui/composables'

const screen = useScreen()
// Where no work is set, there are no pupils.
const hasTasks = useLoaded(async () => (await api.getTasks()).length > 0)
const turnOn = () => screen.attempt(() => api.setSettings({ pupilsView: true }))
</script>

<template>
  <button
    v-if="hasTasks && !screen.isPupilsView"
    type="button"
    class="button"
    :title="t('assign.pupilsViewText')"
    @click="turnOn"
  >
    <School />{{ t('assign.usePupilsView') }}
  </button>
</template>
