import { setImmediate as breathe } from 'node:timers/promises'
import { AppError } from '../../shared/errors'
import { matcher, oldestFirst, sortRounds, summarize } from '../../shared/history/summary'
import type { HistoryFilter, HistorySort, RoundSummary } from '../../shared/history/summary'
import type { Round } from '../../shared/records'
import type { OnProgress } from '../store/archive'
import type { Store } from '../store/store'

/** Keeps the last result for as long as the inputs are the very same. */
function lastResult<T>(): (inputs: readonly unknown[], compute: () => T) => T {
  let last: { inputs: readonly unknown[]; result: T } | undefined
  return (inputs, compute) => {
    if (!last || last.inputs.some((input, index) => input !== inputs[index]))
      last = { inputs, result: compute() }
    return last.result
  }
}

/** Answers questions about finished rounds. Segments are read on first need, never at launch. */
export class History {
  private readonly summaries = new Map<string, RoundSummary[]>()
  private readonly merged = lastResult<RoundSummary[]>()
  private readonly queried = lastResult<RoundSummary[]>()

  constructor(private readonly store: Store) {}

  /** Every finished round, oldest first. */
  async all(onProgress?: OnProgress): Promise<readonly RoundSummary[]> {
    // The state is looked at afresh after each pause: an import or a deletion may have landed.
    for (;;) {
      const { segments } = this.store.state
      const index = segments.findIndex(({ file }) => !this.summaries.has(file))
      const next = segments[index]
      if (!next) break
      onProgress?.(index / segments.length)
      this.summaries.set(next.file, this.store.shelves.segments.read(next.file).rounds.map(summarize))
      await breathe()
    }
    const { segments, recent } = this.store.state
    return this.merged([segments, recent], () => {
      const files = new Set(segments.map(({ file }) => file))
      for (const file of this.summaries.keys()) if (!files.has(file)) this.summaries.delete(file)
      return ([] as RoundSummary[])
        .concat(...this.summaries.values(), recent.map(summarize))
        .sort(oldestFirst)
    })
  }

  async query(
    filter: HistoryFilter,
    sort: HistorySort,
    onProgress?: OnProgress,
  ): Promise<readonly RoundSummary[]> {
    const all = await this.all(onProgress)
    const { players } = this.store.state
    return this.queried([all, players, JSON.stringify([filter, sort])], () =>
      sortRounds(all.filter(matcher(filter)), sort, players),
    )
  }

  /** A round in view or in history. */
  async round(id: string): Promise<Round> {
    const hasId = (round: { id: string }): boolean => round.id === id
    const { current, recent } = this.store.state
    const atHand = current.find(hasId) ?? recent.find(hasId)
    if (atHand) return atHand
    await this.all()
    const holder = this.store.state.segments.find(({ file }) => this.summaries.get(file)?.some(hasId))
    const round = holder && this.store.shelves.segments.read(holder.file).rounds.find(hasId)
    if (!round) throw new AppError('noRound')
    return round
  }

  /** Turns each whole round that matches into something smaller, and returns those oldest first. */
  collect<T>(
    filter: HistoryFilter,
    convert: (round: Round, summary: RoundSummary) => T,
    onProgress: OnProgress,
  ): Promise<T[]> {
    return this.store.exclusive(async () => {
      const matches = matcher(filter)
      const found: { id: string; endedAt: string; value: T }[] = []
      const take = (round: Round): void => {
        const summary = summarize(round)
        if (matches(summary))
          found.push({ id: round.id, endedAt: summary.endedAt, value: convert(round, summary) })
      }
      const { segments, recent } = this.store.state
      recent.forEach(take)
      for (const [index, { file }] of segments.entries()) {
        onProgress(index / segments.length)
        const mayMatch = this.summaries.get(file)?.some(matches) ?? true
        if (mayMatch) this.store.shelves.segments.read(file).rounds.forEach(take)
        await breathe()
      }
      return found.sort(oldestFirst).map(({ value }) => value)
    })
  }
}
