<script setup lang="ts">
import { Download, Upload } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { ExportFormat } from '../../shared/choices'
import { api } from '../api'
import { t } from '../i18n'
import ReplayDialog from '../review/ReplayDialog.vue'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import { useExchange } from '../exchange/useExchange'
import UnlessUnderTest from '../tasks/UnlessUnderTest.vue'
import EmptyState from '../ui/EmptyState.vue'
import WorkProgress from '../ui/WorkProgress.vue'
import HistoryFilters from './HistoryFilters.vue'
import HistoryTable from './HistoryTable.vue'
import { useHistoryQuery } from './useHistoryQuery'

const session = useSession()
const screen = useScreen()
const { filter } = storeToRefs(useHistoryQuery())
const isFiltered = computed(() => Object.values(filter.value).some(Boolean))
const replayed = shallowRef<string>()
const exchange = useExchange()

// The workbook comes first: where lists are written with semicolons, Excel opens a CSV file as one column.
const OFFERED_FORMATS: ExportFormat[] = ['xlsx', 'csv', 'json']

const exportAs = (format: ExportFormat) =>
  exchange.save(() => api.exportHistory(format, filter.value), 'history.exported')
</script>

<template>
  <div class="page">
    <div class="row">
      <h2 class="grow">{{ t('tabs.history') }}</h2>
      <div class="exports">
        <button
          v-for="format in OFFERED_FORMATS"
          :key="format"
          class="button quiet"
          @click="exportAs(format)"
        >
          <Download />{{ t(`history.export.${format}`) }}
        </button>
      </div>
      <button class="button" @click="exchange.choose"><Upload />{{ t('import.button') }}</button>
    </div>
    <HistoryFilters />
    <WorkProgress :label="t('app.working')" />
    <UnlessUnderTest
      ><HistoryTable
        :key="screen.revision"
        :filter="filter"
        :is-filtered="isFiltered"
        @open="replayed = $event"
      >
        <template #empty>
          <EmptyState v-if="isFiltered" :title="t('history.noMatch')"
            ><p class="muted">{{ t('history.noMatchText') }}</p></EmptyState
          >
          <EmptyState v-else :title="t('history.empty')">
            <p class="muted">{{ t('history.emptyText') }}</p>
            <button class="button primary" @click="screen.place = session.data.game">
              {{ t('history.play') }}
            </button>
          </EmptyState>
        </template>
      </HistoryTable></UnlessUnderTest
    >
    <ReplayDialog v-if="replayed" :round-id="replayed" @close="replayed = undefined" />
  </div>
</template>

<style scoped>
h2.grow {
  min-width: max-content;
}
.exports {
  display: flex;
  flex-wrap: wrap;
}
/* Longer languages need the icons' room to stay on one line. */
@media (width < 1000px) {
  .exports svg:not(:lang(en)) {
    display: none;
  }
}
.page {
  gap: var(--space-5);
  padding-bottom: var(--space-5);
}
</style>
