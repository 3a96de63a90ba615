<script setup lang="ts">
import { X } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { api } from '../api'
import { noticeText, t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import { useExchange } from '../exchange/useExchange'
import IconButton from '../ui/IconButton.vue'

const ImportReport = defineAsyncComponent(() => import('../exchange/ImportReport.vue'))
const exchange = useExchange()
const session = useSession()
const screen = useScreen()
</script>

<template>
  <section :aria-label="t('app.notices')">
    <div v-if="session.data.notices.length > 0" class="note small">
      <div class="grow texts" role="alert" tabindex="0">
        <p v-for="(notice, index) in session.data.notices" :key="index">
          {{ noticeText(notice) }}
        </p>
      </div>
      <button class="button" @click="screen.attempt(api.openDataFolder)">
        {{ t('menu.openDataFolder') }}
      </button>
      <button class="button" @click="screen.attempt(api.dismissNotices)">{{ t('app.dismiss') }}</button>
    </div>
    <div role="status">
      <ImportReport v-if="exchange.report" :report="exchange.report" />
      <div v-if="screen.report" class="note" :class="screen.report.failed ? 'bad' : 'good'">
        <p class="grow" :role="screen.report.failed ? 'alert' : undefined">{{ screen.report.text }}</p>
        <IconButton :icon="X" class="quiet" :label="t('app.dismiss')" @click="screen.report = undefined" />
      </div>
    </div>
  </section>
</template>

<style scoped>
.note {
  display: flex;
  align-items: center;
  gap: var(--space-5);
  padding: var(--space-1) var(--space-8);
  border-radius: 0;
}

.texts {
  max-height: 5.5rem;
  overflow: auto;
}
</style>
