// A match's score is the sum of its rounds' points, so a page of History may need rounds that are not on it.
import { groupBy, uniqueBy } from '../../shared/collections'
import type { RoundSummary } from '../../shared/history/summary'

/** Whether `rounds`, which are the newest, reach back to the start of every match on the page. */
export function holdsWholeMatches(page: readonly RoundSummary[], rounds: readonly RoundSummary[]): boolean {
  const begun = new Set(rounds.filter(({ matchRound }) => matchRound === 1).map(({ matchId }) => matchId))
  return page.every(({ matchId }) => !matchId || begun.has(matchId))
}

export function withMatchScores(page: RoundSummary[], all: readonly RoundSummary[]): RoundSummary[] {
  const wanted = new Set(page.flatMap(({ matchId }) => matchId ?? []))
  if (wanted.size === 0) return page
  const byMatch = groupBy(
    all.filter(({ matchId }) => matchId && wanted.has(matchId)),
    ({ matchId }) => matchId,
  )
  return page.map((round) => {
    if (!round.points) return round
    // Clones of a computer may each have played a round of the same match.
    const rounds = uniqueBy([round, ...(byMatch.get(round.matchId) ?? [])], (one) => String(one.matchRound))
    const total = (side: number) => rounds.reduce((sum, { points }) => sum + (points?.[side] ?? 0), 0)
    return { ...round, matchScores: round.points.map((_, side) => total(side)) }
  })
}
