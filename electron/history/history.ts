import { setImmediate as breathe } from 'node:timers/promises'
import type { HistoryPage, PlayerRow } from '../../shared/api'
import { byId, groupBy } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import type { GameId } from '../../shared/games'
import { NO_BEST, type PersonalBest } from '../../shared/history/personal-best'
import type { HistoryFilter, HistorySort } from '../../shared/history/query'
import { inRunningTests, withoutRunningTests } from '../../shared/history/running-tests'
import { perGame, totalsOf } from '../../shared/history/stats'
import {
  matcher,
  oldestFirst,
  sortRounds,
  summariesAsShown,
  summarize,
  type RoundSummary,
} from '../../shared/history/summary'
import { LIMITS } from '../../shared/limits'
import { asShown } from '../../shared/players/roster'
import type { Round } from '../../shared/records'
import { playerOf } from '../../shared/round/player'
import { succeeds } from '../store/disk-errors'
import type { SegmentRef } from '../store/schema'
import { countRounds } from '../store/state-file'
import type { OnProgress, Store } from '../store/store'
import { holdsWholeMatches, withMatchScores } from './match-scores'
import { EMPTY_INDEX, extend, readIndex, writeIndex, type Index, type Overview } from './overview'
import { isShelved, sightOf, withoutShelved } from './shelved'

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

/**
 * Answers questions about finished rounds, which it gives under the players whom they count for. Segments are
 * read on first need, never at launch.
 */
export class History {
  private readonly summaries = new Map<string, RoundSummary[]>()
  private readonly archived = lastResult<RoundSummary[]>()
  private readonly shown = lastResult<RoundSummary[]>()
  private readonly byPlayer = lastResult<Map<string | undefined, RoundSummary[]>>()
  private readonly merged = lastResult<readonly RoundSummary[]>()
  private readonly overviewed = lastResult<Overview | undefined>()
  private readonly queried = lastResult<RoundSummary[]>()

  private readonly ofRecent = new WeakMap<Round, RoundSummary>()

  private index?: Index
  /** The segment in hand, which all who need one wait for. */
  private reading?: Promise<void>

  constructor(
    private readonly store: Store,
    private readonly appVersion = '',
  ) {}

  /** How many rounds are stored, without reading any. */
  count(): number {
    return countRounds(this.store.state)
  }

  /** Every finished round in sight, oldest first. */
  async all(onProgress?: OnProgress): Promise<readonly RoundSummary[]> {
    return this.loaded(onProgress, () => {
      const archived = this.inSegments()
      const { state } = this.store
      return this.merged([archived, state.recent, sightOf(state), this.setAsideIds().join()], () =>
        withoutRunningTests(withoutShelved(withLater(archived, this.recent()), state), this.setAsideIds()),
      )
    })
  }

  /** Every stored round, those of archived players too, under the id with which it was played. */
  asPlayed(onProgress?: OnProgress): Promise<readonly RoundSummary[]> {
    return this.loaded(onProgress, () => withLater(this.storedInSegments(), this.storedRecent()))
  }

  /** One player's own rounds, at a cost that does not grow with the others' rounds. */
  async ofPlayer(playerId: string): Promise<readonly RoundSummary[]> {
    const rounds = await this.withRunningTests([playerId])
    return withoutRunningTests(rounds.get(playerId) ?? [], this.setAsideIds())
  }

  /** Each player's own rounds, oldest first, with nothing withheld. */
  withRunningTests(playerIds: readonly string[]): Promise<Map<string, readonly RoundSummary[]>> {
    return this.loaded(undefined, () => {
      const archived = this.inSegments()
      const byPlayer = this.byPlayer([archived], () => groupBy(archived, playerOf))
      const recent = groupBy(this.recent(), playerOf)
      return new Map(playerIds.map((id) => [id, withLater(byPlayer.get(id) ?? [], recent.get(id) ?? [])]))
    })
  }

  /** Whether a finished round is part of a test that is under way. */
  async isWithheld({ id, playerId, puzzle }: Round): Promise<boolean> {
    const owner = puzzle.task?.isTest && this.store.state.roster.ownerOf(playerId)
    return owner ? (await this.withheldOf([owner])).some((round) => round.id === id) : false
  }

  /** Reads only the segments that the index does not cover, which is usually the last. */
  async overview(onProgress?: OnProgress): Promise<Overview> {
    const from = (index: Index) =>
      this.loaded(
        onProgress,
        () => {
          const { segments, recent } = this.store.state
          return this.overviewed([index, segments, recent, sightOf(this.store.state)], () =>
            this.overviewFrom(index),
          )
        },
        index.files,
      )
    this.index ??= readIndex(this.store.folder.index, this.appVersion)
    return (await from(this.index)) ?? ((await from((this.index = EMPTY_INDEX))) as Overview)
  }

  async page(
    filter: HistoryFilter,
    sort: HistorySort,
    { offset, limit }: { offset: number; limit: number },
    onProgress?: OnProgress,
  ): Promise<HistoryPage> {
    const isNewest = sort.key === 'endedAt' && sort.descending && offset + limit <= LIMITS.page
    if (isNewest && !Object.values(filter).some(Boolean)) {
      const overview = await this.overview(onProgress)
      const withheld = await this.withheldOf([...new Set(overview.unended.map(({ playerId }) => playerId))])
      const withheldIds = new Set(withheld.map(byId))
      const newest = overview.newest.filter(({ id }) => !withheldIds.has(id))
      const results = { ...overview.results }
      for (const { result } of withheld) results[result]--
      const total = Object.values(results).reduce((sum, count) => sum + count)
      if (newest.length >= Math.min(total, offset + limit)) {
        const page = newest.toReversed().slice(offset, offset + limit)
        const rest = holdsWholeMatches(page, newest) ? newest : await this.all(onProgress)
        return { total, results, rounds: withMatchScores(page, rest) }
      }
    }
    const rounds = await this.query(filter, sort, onProgress)
    const results = { won: 0, lost: 0, 'given-up': 0 }
    for (const { result } of rounds) results[result]++
    const page = withMatchScores(rounds.slice(offset, offset + limit), await this.all())
    return { total: rounds.length, results, rounds: page }
  }

  /** A row for every player. Match rounds count for nobody. */
  async leaderboard(onProgress?: OnProgress): Promise<PlayerRow[]> {
    const { standings } = await this.overview(onProgress)
    const byPlayer = new Map(standings.map((standing) => [standing.playerId, standing]))
    return this.store.state.players.map(({ id }) => {
      const { overall = totalsOf([]), games } = byPlayer.get(id) ?? {}
      return { playerId: id, overall, games: { ...perGame([], totalsOf), ...games } }
    })
  }

  async personalBest(playerId: string, game: GameId): Promise<PersonalBest> {
    const { standings } = await this.overview()
    return standings.find((standing) => standing.playerId === playerId)?.bests[game] ?? NO_BEST
  }

  async query(
    filter: HistoryFilter,
    sort: HistorySort,
    onProgress?: OnProgress,
  ): Promise<readonly RoundSummary[]> {
    const all = await this.all(onProgress)
    const { players } = this.store.state
    return this.queried([all, players, JSON.stringify([filter, sort])], () =>
      sortRounds(all.filter(matcher(filter, players)), sort, players),
    )
  }

  /** A round in view or in history. */
  async round(id: string): Promise<Round> {
    const hasId = (round: { id: string }): boolean => round.id === id
    const { current, recent } = this.store.state
    const inView = current.find(hasId)
    if (inView) return inView
    const stored = recent.find(hasId) ?? (await this.inSomeSegment(hasId))
    const round = stored && asShown(stored, this.store.state.roster)
    if (!round) throw new AppError('noRound')
    return round
  }

  /** Turns each whole round that matches into something smaller, and returns those oldest first. Tests that are under way are among them. */
  collect<T>(
    filter: HistoryFilter,
    convert: (round: Round, summary: RoundSummary) => T,
    onProgress: OnProgress,
    { withShelved = false } = {},
  ): Promise<T[]> {
    return this.store.exclusive(async () => {
      const matches = matcher(filter, this.store.state.players)
      const found: { id: string; endedAt: string; value: T }[] = []
      const { segments, recent, roster } = this.store.state
      const take = (stored: Round): void => {
        const round = asShown(stored, roster)
        if (!round || (!withShelved && isShelved(round, this.store.state))) return
        const summary = summarize(round)
        if (matches(summary))
          found.push({ id: round.id, endedAt: summary.endedAt, value: convert(round, summary) })
      }
      recent.forEach(take)
      for (const [index, segment] of segments.entries()) {
        onProgress(index / segments.length)
        const known = this.summaries.get(segment.file)
        const mayMatch = !known || summariesAsShown(known, roster).some(matches)
        if (mayMatch) this.store.roundsIn(segment).forEach(take)
        await breathe()
      }
      return found.sort(oldestFirst).map(({ value }) => value)
    })
  }

  private async withheldOf(playerIds: readonly string[]): Promise<RoundSummary[]> {
    if (playerIds.length === 0) return []
    const rounds = await this.withRunningTests(playerIds)
    return inRunningTests([...rounds.values()].flat(), this.setAsideIds())
  }

  private setAsideIds(): string[] {
    return this.store.state.setAside.map(byId)
  }

  private async inSomeSegment(isWanted: (round: { id: string }) => boolean): Promise<Round | undefined> {
    await this.all()
    const holder = this.store.state.segments.find(({ file }) => this.summaries.get(file)?.some(isWanted))
    return holder && this.store.roundsIn(holder).find(isWanted)
  }

  /** Reads the segments, and calls `use` at a moment when none is left unread. */
  private async loaded<T>(
    onProgress: OnProgress | undefined,
    use: () => T,
    skipped: readonly string[] = [],
  ): Promise<T> {
    succeeds(() => this.store.refresh())
    // The state is looked at afresh after each pause: an import or a deletion may have landed.
    for (;;) {
      const { segments } = this.store.state
      const index = segments.findIndex(({ file }) => !this.summaries.has(file) && !skipped.includes(file))
      const next = segments[index]
      if (!next) return use()
      onProgress?.(index / segments.length)
      await (this.reading ??= this.read(next).finally(() => (this.reading = undefined)))
    }
  }

  private async read(segment: SegmentRef): Promise<void> {
    const summaries: RoundSummary[] = []
    for (const batch of this.store.batchesIn(segment)) {
      summaries.push(...batch.map(summarize))
      await breathe()
    }
    this.summaries.set(segment.file, summaries)
  }

  /** Gives nothing if the index is outdated. Otherwise it is brought up to date on the way. */
  private overviewFrom(index: Index): Overview | undefined {
    const { segments, roster } = this.store.state
    const sight = sightOf(this.store.state)
    const inSight = (rounds: RoundSummary[]) => withoutShelved(rounds, this.store.state)
    const listed = segments.map(({ file }) => file)
    if (!index.files.every((file) => listed.includes(file))) return undefined
    if (index.files.length > 0 && index.roster !== sight) return undefined
    const rest = listed.filter((file) => !index.files.includes(file))
    const roundsIn = (files: string[]) =>
      files
        .flatMap((file) => inSight(summariesAsShown(this.summaries.get(file) ?? [], roster)))
        .sort(oldestFirst)
    const withRest = (overview: Overview, files: string[]) =>
      extend(overview, withLater(roundsIn(files), inSight(this.recent())))
    // The last segment is replaced as it fills, so it is covered only if its rounds are not the latest.
    for (const cut of rest.length > 1 ? [rest.length - 1, rest.length] : []) {
      const covered = extend(index, roundsIn(rest.slice(0, cut)))
      const whole = covered && withRest(covered, rest.slice(cut))
      if (!whole) continue
      this.index = { ...covered, files: [...index.files, ...rest.slice(0, cut)], roster: sight }
      writeIndex(this.store.folder.index, this.appVersion, this.index)
      return whole
    }
    return withRest(index, rest)
  }

  private inSegments(): RoundSummary[] {
    const [stored, { roster }] = [this.storedInSegments(), this.store.state]
    return this.shown([stored, roster.signature], () => summariesAsShown(stored, roster))
  }

  private storedInSegments(): RoundSummary[] {
    const files = this.store.state.segments.map(({ file }) => file)
    return this.archived([files.join()], () => {
      for (const file of this.summaries.keys()) if (!files.includes(file)) this.summaries.delete(file)
      return ([] as RoundSummary[]).concat(...this.summaries.values()).sort(oldestFirst)
    })
  }

  private recent(): RoundSummary[] {
    return summariesAsShown(this.storedRecent(), this.store.state.roster)
  }

  private storedRecent(): RoundSummary[] {
    return this.store.state.recent.map((round) => {
      const summary = this.ofRecent.get(round) ?? summarize(round)
      this.ofRecent.set(round, summary)
      return summary
    })
  }
}
