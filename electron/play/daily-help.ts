// A daily puzzle that is left before a guess can be started again. Its clue and hint then come back with it.
import type { Round } from '../../shared/records'
import type { Context } from '../context'

const seriesOf = ({ game, puzzle }: Round): string => `${game} ${puzzle.language}`

export function keepDailyHelp({ store }: Context, left: Round): void {
  const { playerId, puzzle, guesses, hintTurns, clueTurn } = left
  if (!puzzle.day || guesses.length > 0 || (!hintTurns && clueTurn === undefined)) return
  const series = seriesOf(left)
  const others = store.state.dailyHelp.filter((help) => help.playerId !== playerId || help.series !== series)
  store.commit({ dailyHelp: [...others, { playerId, series, day: puzzle.day, hintTurns, clueTurn }] })
}

export function withDailyHelp({ store }: Context, round: Round): Round {
  const kept = store.state.dailyHelp.find(
    ({ playerId, series, day }) =>
      day === round.puzzle.day && playerId === round.playerId && series === seriesOf(round),
  )
  return kept ? { ...round, hintTurns: kept.hintTurns, clueTurn: kept.clueTurn } : round
}
