<script setup lang="ts">
import { Download, FolderOpen, LogOut } from '@lucide/vue'
import { shallowRef } from 'vue'
import { api } from '../api'
import PupilsViewOffer from '../exchange/PupilsViewOffer.vue'
import { useExchange } from '../exchange/useExchange'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import LeavePupilsView from './LeavePupilsView.vue'

const screen = useScreen()
const exchange = useExchange()
const isLeaving = shallowRef(false)

/** The outcome shows behind the settings. */
function instead(action: () => unknown): void {
  screen.dialog = undefined
  action()
}
const saveResults = () => exchange.save(() => api.exportHistory('json', {}), 'history.exported')
</script>

<template>
  <fieldset v-if="screen.isPupilsView">
    <legend>{{ t('assign.pupilsView') }} · {{ t('assign.adults') }}</legend>
    <div class="row">
      <button type="button" class="button" @click="instead(exchange.choose)">
        <FolderOpen />{{ t('transfer.open') }}
      </button>
      <button type="button" class="button" @click="instead(saveResults)">
        <Download />{{ t('assign.saveResults') }}
      </button>
      <button type="button" class="button quiet" @click="isLeaving = true">
        <LogOut />{{ t('assign.leave') }}
      </button>
    </div>
    <Teleport to="body"><LeavePupilsView v-if="isLeaving" @close="isLeaving = false" /></Teleport>
  </fieldset>
  <PupilsViewOffer v-else />
</template>

<style scoped>
.row {
  margin-top: var(--space-3);
}
</style>
