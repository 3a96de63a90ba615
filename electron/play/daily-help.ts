// A daily puzzle that is left before a guess can be started again. Its clue and hint then come back with it.
import type { Round } from '../../shared/records'
import type { Context } from '../context'
import type { Values } from '../store/values'

const seriesName = ({ game, puzzle }: Round): string =>
  [game, puzzle.language, puzzle.level].filter(Boolean).join(' ')

const isFor = (round: Round, { playerId, series, day }: Values['dailyHelp'][number]): boolean =>
  day === round.puzzle.day && playerId === round.playerId && series === seriesName(round)

export function keepDailyHelp({ store }: Context, left: Round): void {
  const { playerId, puzzle, guesses, hintTurns, clueTurn } = left
  if (!puzzle.day || guesses.length > 0 || (!hintTurns && clueTurn === undefined)) return
  const others = store.state.dailyHelp.filter((help) => !isFor(left, help))
  const series = seriesName(left)
  store.commit({ dailyHelp: [...others, { playerId, series, day: puzzle.day, hintTurns, clueTurn }] })
}

export function withDailyHelp({ store }: Context, round: Round): Round {
  const kept = store.state.dailyHelp.findLast((help) => isFor(round, help))
  return kept ? { ...round, hintTurns: kept.hintTurns, clueTurn: kept.clueTurn } : round
}
