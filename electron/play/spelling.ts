// Hearing and seeing a round's word, and typing it again after a wrong spelling.
import type { Heard, RoundRequest } from '../../shared/api'
import { parseDeck } from '../../shared/choices'
import { AppError } from '../../shared/errors'
import { GAMES } from '../../shared/games'
import type { Preferences } from '../../shared/preferences'
import type { Puzzle } from '../../shared/records'
import { awaitsRetyping, withRetyping } from '../../shared/round/retyping'
import { viewOf, type RoundView } from '../../shared/round/view'
import { isWork } from '../../shared/round/work'
import type { Context } from '../context'
import type { Seat } from '../puzzles/puzzle'
import { roundInView, roundInViewWithId } from '../session/in-view'
import { preferencesOf } from '../session/player'
import { openRound, putInView } from './rounds'

/**
 * The only way to a hidden secret while its round is open. It counts as the clue, also where none is written, unless
 * the word is to be spelled. Then the whole clue comes with it, to be read out.
 */
export function hearSecret(context: Context, roundId: string): Heard {
  const round = openRound(context, roundId)
  const { secret: text, clue } = round.puzzle
  if (GAMES[round.game].isSpelled) return { text, clue, round: viewOf(round) }
  return { text, round: putInView(context, { ...round, clueTurn: round.clueTurn ?? round.guesses.length }) }
}

/** A word that is dictated is not shown, until the page says that it had to be. */
export const opensShown = ({ task }: Puzzle, { dictation }: Preferences): boolean =>
  !task?.isTest && !(task?.dictation ?? dictation)

export function showWord(context: Context, roundId: string): RoundView {
  const round = openRound(context, roundId)
  if (!GAMES[round.game].isSpelled || round.puzzle.task?.isTest) throw new AppError('notInGame')
  return putInView(context, { ...round, wordShown: true })
}

/** The result is already in history, and stays: only the round in view remembers this. */
export function retype(context: Context, roundId: string, text: string): RoundView {
  const { store } = context
  const round = roundInViewWithId(context, roundId)
  const retyped = withRetyping(round, text)
  store.commit({ current: store.state.current.map((one) => (one === round ? retyped : one)) })
  return viewOf(retyped)
}

/** Whether a word has to be typed rightly before the next is dealt. Choosing other words leaves it behind. */
export function mustRetype({ context, playerId, game }: Seat, request: RoundRequest): boolean {
  const round = roundInView(context, playerId, game)
  if (!round || !awaitsRetyping(round)) return false
  if (request.kind === 'task') return round.puzzle.task?.id === request.id
  if (request.kind !== 'deal') return false
  if (isWork(round.puzzle)) return !request.choice
  const deck = preferencesOf(context, playerId).decks[game]
  return round.puzzle.run?.deck === (parseDeck(deck).kind === 'pack' ? undefined : deck)
}
