import { defineAsyncComponent } from 'vue'
import type { RoundView } from '../../shared/round/view'

export const RunSummary = defineAsyncComponent(() => import('./RunSummary.vue'))

export const endsRun = ({ run, status }: RoundView): boolean =>
  status !== 'open' && run !== undefined && run.number >= run.of
