// Playing through the handlers, as the renderer does.
import { GAMES, type GameId } from '../../shared/games'
import type { HistoryFilter } from '../../shared/history/query'
import type { RoundView } from '../../shared/round/view'
import type { App } from './harness'

export const names = (userName: string) => ({ userName, firstName: '', lastName: '' })

/** Makes the guesses in `typed`, which are separated by spaces. */
export async function type({ handlers }: App, start: RoundView, typed: string): Promise<RoundView> {
  let view = start
  for (const text of typed.match(/\S+/g) ?? []) view = await handlers.guess(view.id, view.turn, text)
  return view
}

export async function playSecret(app: App, game: GameId, secret: string, typed = '', playerId = 'guest') {
  return type(app, await app.handlers.startRound(playerId, game, { kind: 'secret', secret }, true), typed)
}

export const deal = async ({ handlers }: App, game: GameId = 'hangman', playerId = 'guest') =>
  handlers.startRound(playerId, game, { kind: 'deal' }, true)

/** Looks in the store, since no reply has it. */
export const secretOf = ({ context }: App, { id }: RoundView): string =>
  context.store.state.current.find((round) => round.id === id)?.puzzle.secret ?? ''

export const win = async (app: App, view: RoundView) =>
  !GAMES[view.game].solving
    ? app.handlers.guess(view.id, view.turn, secretOf(app, view))
    : app.handlers.solve(view.id, view.turn, secretOf(app, view))

export const choose = async ({ handlers }: App, deck: string, playerId = 'guest') =>
  handlers.setPreferences(playerId, { decks: { hangman: deck, phrase: deck } })

export const finished = async ({ handlers }: App, filter: HistoryFilter = {}) =>
  (await handlers.getHistory(filter, { key: 'endedAt', descending: false }, 0, 200)).rounds

/** A handler may throw or reject. */
export const attempt = async (call: () => unknown) => call()
