// A daily puzzle that is left before a guess can be started again. Its clue and hint then come back with it.
import type { Round } from '../../shared/records'
import type { Context } from '../context'

/** A series keeps the help of its latest day, and apart from that the help of the last day that was played late. */
const seriesName = ({ game, puzzle }: Round, isLate = puzzle.late === true): string =>
  [game, puzzle.language, puzzle.level, isLate && 'late'].filter(Boolean).join(' ')

export function keepDailyHelp({ store }: Context, left: Round): void {
  const { playerId, puzzle, guesses, hintTurns, clueTurn } = left
  if (!puzzle.day || guesses.length > 0 || (!hintTurns && clueTurn === undefined)) return
  const series = seriesName(left)
  const others = store.state.dailyHelp.filter((help) => help.playerId !== playerId || help.series !== series)
  store.commit({ dailyHelp: [...others, { playerId, series, day: puzzle.day, hintTurns, clueTurn }] })
}

export function withDailyHelp({ store }: Context, round: Round): Round {
  const keptAs = (name: string) =>
    store.state.dailyHelp.find(
      ({ playerId, series, day }) =>
        day === round.puzzle.day && playerId === round.playerId && series === name,
    )
  const kept = keptAs(seriesName(round)) ?? keptAs(seriesName(round, false))
  return kept ? { ...round, hintTurns: kept.hintTurns, clueTurn: kept.clueTurn } : round
}
