// Playing a round that has started. Each function saves before it returns what the player may see.
import { GAMES, type GameId } from '../../shared/games'
import type { Advice } from '../../shared/coach/types'
import { AppError } from '../../shared/errors'
import type { Round } from '../../shared/records'
import * as rules from '../../shared/round/replay'
import { viewOf, type RoundView } from '../../shared/round/view'
import { openList } from '../lists/open'
import { checkDictionary } from './dictionary'
import type { Context } from '../context'

export function roundInView({ store }: Context, playerId: string, game: GameId): Round | undefined {
  const slot = rules.slotOf({ playerId, game })
  return store.state.current.find((round) => round.playerId === playerId && rules.slotOf(round) === slot)
}

export function roundInViewWithId({ store }: Context, roundId: string): Round {
  const round = store.state.current.find(({ id }) => id === roundId)
  if (!round) throw new AppError('noRound')
  return round
}

/** One commit puts `round` in view and records what ended with it, so that a round counts exactly once. */
export function putInView({ store }: Context, round: Round, replaced?: Round): RoundView {
  const ended = [replaced, round].flatMap((one) =>
    one && !rules.isOpen(one) && rules.leavesRecord(one) ? one : [],
  )
  const slot = rules.slotOf(round)
  const others = store.state.current.filter(
    (one) => one.playerId !== round.playerId || rules.slotOf(one) !== slot,
  )
  store.commit({ game: round.game, current: [...others, round] }, ended)
  return viewOf(round, store.state.current)
}

/** `turn` is the number of guesses so far, which makes a repeated or stale call harmless. */
export function openRound(context: Context, roundId: string, turn?: number): Round {
  const round = roundInViewWithId(context, roundId)
  if (!rules.isOpen(round)) throw new AppError('roundOver')
  if (turn !== undefined && turn !== round.guesses.length) throw new AppError('staleTurn')
  return round
}

const timeNow = (context: Context): string => context.now().toISOString()

export const guess = (context: Context, roundId: string, turn: number, text: string): RoundView =>
  putInView(
    context,
    checkDictionary(
      context.packs,
      rules.makeGuess(openRound(context, roundId, turn), text, timeNow(context)),
    ),
  )

export const solve = (context: Context, roundId: string, turn: number, answer: string): RoundView =>
  putInView(context, rules.guessAnswer(openRound(context, roundId, turn), answer, timeNow(context)))

export const giveUp = (context: Context, roundId: string): RoundView =>
  putInView(context, rules.giveUp(openRound(context, roundId), 'asked', timeNow(context)))

export const showClue = (context: Context, roundId: string): RoundView =>
  putInView(context, rules.withClue(openRound(context, roundId)))

/** The entries of the list that a round names, unless that is gone. */
export const listInView = (context: Context, { list }: Pick<RoundView, 'list'>) =>
  list && context.store.state.lists.some(({ id }) => id === list.id)
    ? openList(context.store, list.id).entries
    : undefined

export async function getHint(context: Context, roundId: string, turn: number): Promise<Advice> {
  if (!GAMES[openRound(context, roundId).game].coach) throw new AppError('notInGame')
  const view = viewOf(openRound(context, roundId, turn))
  const advice = await context.jobs.hint(view, listInView(context, view))
  // If the player has typed on meanwhile, the hint is stale: it is neither shown nor recorded.
  const round = openRound(context, roundId, turn)
  if (!view.hinted) putInView(context, rules.withHint(round))
  return advice
}
