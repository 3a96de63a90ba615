// Gives the overview of all rounds in sight, and keeps index.json up to date on the way.
import { oldestFirst, summariesAsShown, type RoundSummary } from '../../shared/history/summary'
import type { OnProgress, Store } from '../store/store'
import { withLater, type FinishedRounds } from './finished-rounds'
import { lastResult } from './last-result'
import { EMPTY_INDEX, extend, readIndex, writeIndex, type Index, type Overview } from './overview'
import type { SegmentSummaries } from './segment-summaries'
import { sightOf, withoutShelved } from './shelved'

export class IndexKeeper {
  private readonly last = lastResult<Overview | undefined>()
  private index?: Index

  constructor(
    private readonly store: Store,
    private readonly segments: SegmentSummaries,
    private readonly rounds: FinishedRounds,
    private readonly appVersion: string,
  ) {}

  /** Reads only the segments that the index does not cover, which is usually the last. */
  async overview(onProgress?: OnProgress): Promise<Overview> {
    const from = (index: Index) => {
      const use = () => {
        const { state } = this.store
        return this.last([index, state.segments, state.recent, sightOf(state)], () =>
          this.overviewFrom(index),
        )
      }
      return this.segments.whenRead(use, { skipped: index.files, onProgress })
    }
    this.index ??= readIndex(this.store.folder.index, this.appVersion)
    return (await from(this.index)) ?? ((await from((this.index = EMPTY_INDEX))) as Overview)
  }

  /** Gives nothing if the index is outdated. */
  private overviewFrom(index: Index): Overview | undefined {
    const { state, folder } = this.store
    const sight = sightOf(state)
    const listed = state.segments.map(({ file }) => file)
    if (!index.files.every((file) => listed.includes(file))) return undefined
    if (index.files.length > 0 && index.roster !== sight) return undefined
    const rest = listed.filter((file) => !index.files.includes(file))
    const inSight = (rounds: RoundSummary[]) => withoutShelved(rounds, state)
    const roundsIn = (files: string[]) =>
      files
        .flatMap((file) => inSight(summariesAsShown(this.segments.of(file), state.roster)))
        .sort(oldestFirst)
    const withRest = (overview: Overview, files: string[]) =>
      extend(overview, withLater(roundsIn(files), inSight(this.rounds.recentAsShown())))
    // The last segment is replaced as it fills, so it is covered only if its rounds are not the latest.
    for (const cut of rest.length > 1 ? [rest.length - 1, rest.length] : []) {
      const covered = extend(index, roundsIn(rest.slice(0, cut)))
      const whole = covered && withRest(covered, rest.slice(cut))
      if (!whole) continue
      this.index = { ...covered, files: [...index.files, ...rest.slice(0, cut)], roster: sight }
      writeIndex(folder.index, this.appVersion, this.index)
      return whole
    }
    return withRest(index, rest)
  }
}
