// Hearing a round's word, and typing it again after a wrong spelling.
import { parseDeck } from '../../shared/choices'
import type { GameId } from '../../shared/games'
import { awaitsRetyping, withRetyping } from '../../shared/round/retyping'
import { viewOf, type RoundView } from '../../shared/round/view'
import type { Context } from '../context'
import { roundInView, roundInViewWithId } from '../session/in-view'
import { preferencesOf } from '../session/player'
import { openRound, putInView } from './rounds'

/** The only way to a hidden secret while its round is open. It counts as the clue, also where none is written. */
export function hearSecret(context: Context, roundId: string): { text: string; round: RoundView } {
  const round = openRound(context, roundId)
  const view = viewOf(round)
  const heard = { ...round, clueTurn: round.clueTurn ?? round.guesses.length }
  return { text: round.puzzle.secret, round: view.secret === undefined ? putInView(context, heard) : view }
}

/** The result is already in history, and stays: only the round in view remembers this. */
export function retype(context: Context, roundId: string, text: string): RoundView {
  const { store } = context
  const round = roundInViewWithId(context, roundId)
  const retyped = withRetyping(round, text)
  store.commit({ current: store.state.current.map((one) => (one === round ? retyped : one)) })
  return viewOf(retyped)
}

/** Whether a word has to be typed rightly before the next is dealt. Choosing another list leaves it behind. */
export function mustRetype(context: Context, playerId: string, game: GameId): boolean {
  const round = roundInView(context, playerId, game)
  if (!round || !awaitsRetyping(round)) return false
  const deck = preferencesOf(context, playerId).decks[game]
  return round.puzzle.run?.deck === (parseDeck(deck).kind === 'pack' ? undefined : deck)
}
