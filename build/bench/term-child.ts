// One page about marks in a fresh process: opening the store, the first call, and the same call again.
import { getReport } from '../../electron/marks/report'
import { getTerm } from '../../electron/marks/term'
import { quantile } from './figures'
import { YEARS_END } from './sample-school'
import { openContext } from './store-context'

const WARM_CALLS = 5

const [page = '', folder = ''] = process.argv.slice(2)
const opening = performance.now()
const context = { ...openContext(folder), now: () => YEARS_END }
const open = performance.now() - opening

const { id: groupId, playerIds: [playerId = ''] = [] } = context.store.state.groups[0] ?? {}
const CALLS: Record<string, () => Promise<unknown>> = {
  group: () => getTerm(context, { groupId }),
  everyone: () => getTerm(context, {}),
  report: () => getReport(context, playerId, {}),
}

const times: number[] = []
for (let call = 0; call <= WARM_CALLS; call++) {
  const start = performance.now()
  await CALLS[page]?.()
  times.push(performance.now() - start)
}
console.log(JSON.stringify({ open, first: times[0], warm: quantile(times.slice(1), 0.5) }))
