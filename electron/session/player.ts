// A player in view, and what they have chosen.
import { GUEST_ID } from '../../shared/choices'
import { AppError } from '../../shared/errors'
import { defaultPreferences, type Preferences } from '../../shared/preferences'
import type { Player } from '../../shared/records'
import type { Context } from '../context'
import type { Values } from '../store/values'

export function playerWithId({ store }: Context, playerId: string): Player {
  const player = store.state.players.find(({ id }) => id === playerId)
  if (!player) throw new AppError('noPlayer')
  return player
}

export function changeablePlayer(context: Context, playerId: string): Player {
  if (playerId === GUEST_ID) throw new AppError('guestIsFixed')
  return playerWithId(context, playerId)
}

export const storedPreferences = ({ preferences }: Values, id: string) =>
  preferences.find(({ playerId }) => playerId === id)

export function preferencesOf(context: Context, id: string): Preferences {
  playerWithId(context, id)
  const stored = storedPreferences(context.store.state, id)
  if (!stored) return defaultPreferences(context.systemLanguage)
  const { playerId, ...preferences } = stored
  return preferences
}
