import { setImmediate as breathe } from 'node:timers/promises'
import { groupBy } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import { matcher, oldestFirst, sortRounds, summarize } from '../../shared/history/summary'
import type { HistoryFilter, HistorySort, RoundSummary } from '../../shared/history/summary'
import type { Round } from '../../shared/records'
import { succeeds } from '../store/disk-errors'
import type { OnProgress, Store } from '../store/store'

/** Keeps the last result for as long as the inputs are the very same. */
function lastResult<T>(): (inputs: readonly unknown[], compute: () => T) => T {
  let last: { inputs: readonly unknown[]; result: T } | undefined
  return (inputs, compute) => {
    if (!last || last.inputs.some((input, index) => input !== inputs[index]))
      last = { inputs, result: compute() }
    return last.result
  }
}

/** Adds a few rounds to many that are in order. The few nearly always belong at the end. */
function withLater(sorted: readonly RoundSummary[], few: RoundSummary[]): RoundSummary[] {
  const [last, first] = [sorted.at(-1), few.sort(oldestFirst)[0]]
  const all = sorted.concat(few)
  return last && first && oldestFirst(last, first) > 0 ? all.sort(oldestFirst) : all
}

/** Answers questions about finished rounds. Segments are read on first need, never at launch. */
export class History {
  private readonly summaries = new Map<string, RoundSummary[]>()
  private readonly archived = lastResult<RoundSummary[]>()
  private readonly byPlayer = lastResult<Map<string, RoundSummary[]>>()
  private readonly merged = lastResult<RoundSummary[]>()
  private readonly queried = lastResult<RoundSummary[]>()

  private readonly ofRecent = new WeakMap<Round, RoundSummary>()

  constructor(private readonly store: Store) {}

  /** How many rounds are stored, without reading any. */
  count(): number {
    const { segments, recent } = this.store.state
    return segments.reduce((sum, { rounds }) => sum + rounds, recent.length)
  }

  /** Every finished round, oldest first. */
  async all(onProgress?: OnProgress): Promise<readonly RoundSummary[]> {
    return this.loaded(onProgress, (archived) =>
      this.merged([archived, this.store.state.recent], () => withLater(archived, this.recent())),
    )
  }

  /** The same for one player, at a cost that does not grow with the others' rounds. */
  async ofPlayer(playerId: string): Promise<readonly RoundSummary[]> {
    return this.loaded(undefined, (archived) => {
      const byPlayer = this.byPlayer([archived], () => groupBy(archived, (round) => round.playerId))
      const recent = this.recent().filter((round) => round.playerId === playerId)
      return withLater(byPlayer.get(playerId) ?? [], recent)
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
    const round = holder && this.store.roundsIn(holder).find(hasId)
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
      for (const [index, segment] of segments.entries()) {
        onProgress(index / segments.length)
        const mayMatch = this.summaries.get(segment.file)?.some(matches) ?? true
        if (mayMatch) this.store.roundsIn(segment).forEach(take)
        await breathe()
      }
      return found.sort(oldestFirst).map(({ value }) => value)
    })
  }

  /** Reads the segments, and calls `use` with their rounds at a moment when none is left unread. */
  private async loaded<T>(
    onProgress: OnProgress | undefined,
    use: (archived: RoundSummary[]) => T,
  ): Promise<T> {
    succeeds(() => this.store.refresh())
    // The state is looked at afresh after each pause: an import or a deletion may have landed.
    for (;;) {
      const { segments } = this.store.state
      const index = segments.findIndex(({ file }) => !this.summaries.has(file))
      const next = segments[index]
      if (!next) return use(this.inSegments())
      onProgress?.(index / segments.length)
      this.summaries.set(next.file, this.store.roundsIn(next).map(summarize))
      await breathe()
    }
  }

  private inSegments(): RoundSummary[] {
    const files = this.store.state.segments.map(({ file }) => file)
    return this.archived([files.join()], () => {
      for (const file of this.summaries.keys()) if (!files.includes(file)) this.summaries.delete(file)
      return ([] as RoundSummary[]).concat(...this.summaries.values()).sort(oldestFirst)
    })
  }

  private recent(): RoundSummary[] {
    return this.store.state.recent.map((round) => {
      const summary = this.ofRecent.get(round) ?? summarize(round)
      this.ofRecent.set(round, summary)
      return summary
    })
  }
}
