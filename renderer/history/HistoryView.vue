<script setup lang="ts">
import { Download, Upload } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { ImportPreview } from '../../shared/api'
import { EXPORT_FORMATS, type ExportFormat } from '../../shared/choices'
import { api } from '../api'
import EmptyState from '../ui/EmptyState.vue'
import WorkProgress from '../ui/WorkProgress.vue'
import { t } from '../i18n'
import { useSession } from '../app/useSession'
import { useScreen } from '../app/useScreen'
import HistoryFilters from './HistoryFilters.vue'
import HistoryTable from './HistoryTable.vue'
import { useHistoryQuery } from './useHistoryQuery'
import JoinDialog from './JoinDialog.vue'
import ReplayDialog from '../coach/ReplayDialog.vue'

const session = useSession()
const screen = useScreen()
const { filter } = storeToRefs(useHistoryQuery())
const isFiltered = computed(() => Object.values(filter.value).some(Boolean))
const imports = shallowRef(0)
const replayed = shallowRef<string>()
const clashes = shallowRef<ImportPreview['clashes']>()

// Not `disabled`, which would drop the keyboard's focus.
let isBusy = false
async function work(action: () => Promise<unknown>): Promise<void> {
  if (isBusy) return
  isBusy = true
  await screen.attempt(action)
  isBusy = false
}

const exportAs = (format: ExportFormat) =>
  work(async () => {
    const saved = await api.exportHistory(format, filter.value)
    return saved && t('history.exported', { n: saved.rows, path: saved.path })
  })

async function merge(join: string[]): Promise<string> {
  clashes.value = undefined
  const { roundsAdded, playersAdded, duplicates, invalid } = await api.finishImport(join)
  imports.value++
  const skipped = [
    duplicates > 0 && t('import.duplicates', { n: duplicates }),
    invalid > 0 && t('import.invalid', { n: invalid }),
  ]
  return [
    t('import.rounds', { n: roundsAdded }),
    playersAdded > 0 && t('import.players', { n: playersAdded }),
    ...skipped,
  ]
    .filter(Boolean)
    .join(' ')
}

const beginImport = () =>
  work(async () => {
    const preview = await api.beginImport()
    if (preview?.clashes.length === 0) return merge([])
    clashes.value = preview?.clashes
  })

function cancelImport(): void {
  clashes.value = undefined
  void work(api.cancelImport)
}
</script>

<template>
  <div class="page">
    <div class="row">
      <h2 class="grow">{{ t('tabs.history') }}</h2>
      <div class="exports">
        <button v-for="format in EXPORT_FORMATS" :key="format" class="button quiet" @click="exportAs(format)">
          <Download />{{ t(`history.export.${format}`) }}
        </button>
      </div>
      <button class="button" @click="beginImport"><Upload />{{ t('import.button') }}</button>
    </div>
    <HistoryFilters />
    <WorkProgress :label="t('app.working')" />
    <HistoryTable :key="imports" :filter="filter" @open="replayed = $event">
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
    </HistoryTable>
    <ReplayDialog v-if="replayed" :round-id="replayed" @close="replayed = undefined" />
    <JoinDialog
      v-if="clashes"
      :clashes="clashes"
      @close="cancelImport"
      @decided="work(() => merge($event))"
    />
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
  gap: 0.5rem;
  padding-bottom: 0.5rem;
}
</style>
