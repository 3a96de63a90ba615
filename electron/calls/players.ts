import { randomUUID } from 'node:crypto'
import { GUEST_ID } from '../../shared/choices'
import { AppError } from '../../shared/errors'
import { parseNames, type Names } from '../../shared/players/names'
import { defaultPreferences, type Preferences } from '../../shared/preferences'
import type { Player, Round } from '../../shared/records'
import { isOpen } from '../../shared/round/replay'
import { erasePlayer, type OnProgress } from '../store/archive'
import type { Context } from './context'

export function playerWithId({ store }: Context, playerId: string): Player {
  const player = store.state.players.find(({ id }) => id === playerId)
  if (!player) throw new AppError('noPlayer')
  return player
}

function changeablePlayer(context: Context, playerId: string): Player {
  if (playerId === GUEST_ID) throw new AppError('guestIsFixed')
  return playerWithId(context, playerId)
}

/** Whoever adds a player is about to play as them, so the new player becomes the current one. */
export function addPlayer({ store }: Context, names: Names): Player {
  const player = { id: randomUUID(), ...parseNames(names, store.state.players) }
  store.commit({ players: [...store.state.players, player], playerId: player.id })
  return player
}

export function renamePlayer(context: Context, playerId: string, names: Names): Player {
  const { players } = context.store.state
  const others = players.filter(({ id }) => id !== playerId)
  const renamed = { ...changeablePlayer(context, playerId), ...parseNames(names, others) }
  context.store.commit({ players: players.map((player) => (player.id === playerId ? renamed : player)) })
  return renamed
}

export async function deletePlayer(
  context: Context,
  playerId: string,
  onProgress: OnProgress,
): Promise<void> {
  await erasePlayer(context.store, changeablePlayer(context, playerId).id, onProgress)
}

export function selectPlayer(context: Context, playerId: string): void {
  context.store.commit({ playerId: playerWithId(context, playerId).id })
}

export function preferencesOf(context: Context, id: string): Preferences {
  playerWithId(context, id)
  const stored = context.store.state.preferences.find(({ playerId }) => playerId === id)
  const { playerId, ...preferences } = stored ?? {
    playerId: id,
    ...defaultPreferences(context.systemLanguage),
  }
  return preferences
}

const isUntouchedDeal = (round: Round): boolean =>
  ['pack', 'list'].includes(round.puzzle.source) && round.guesses.length === 0 && isOpen(round)

export function setPreferences(context: Context, playerId: string, changes: Partial<Preferences>): void {
  const { preferences, current } = context.store.state
  const before = preferencesOf(context, playerId)
  const after = { ...before, ...changes, playerId }
  // A round that waits unplayed in another tab is dealt again in the new language.
  const isOutdated = (round: Round): boolean =>
    after.language !== before.language && round.playerId === playerId && isUntouchedDeal(round)
  context.store.commit({
    preferences: [...preferences.filter((one) => one.playerId !== playerId), after],
    current: current.filter((round) => !isOutdated(round)),
  })
}
