import type { Session } from '../../shared/api'
import type { Language } from '../../shared/language/languages'
import { defaultPreferences, type Preferences } from '../../shared/preferences'
import type { Round } from '../../shared/records'
import { isUntouched } from '../../shared/round/replay'
import type { Context } from '../context'
import type { Values } from '../store/values'
import { preferencesOf } from './player'
import { getSession } from './session'

export function setPreferences(context: Context, playerId: string, changes: Partial<Preferences>): Session {
  const { preferences, current } = context.store.state
  const before = preferencesOf(context, playerId)
  const after = { ...before, ...changes, playerId }
  // A round that waits unplayed in another tab is dealt again in the new language.
  const isOutdated = (round: Round): boolean =>
    after.language !== before.language &&
    round.playerId === playerId &&
    isUntouched(round) &&
    ['pack', 'list'].includes(round.puzzle.source)
  context.store.commit({
    preferences: [...preferences.filter((one) => one.playerId !== playerId), after],
    current: current.filter((round) => !isOutdated(round)),
  })
  return getSession(context)
}

export function withPreferences(
  state: Values,
  language: Language,
  playerIds: Iterable<string>,
  change: (before: Preferences, playerId: string) => Partial<Preferences>,
): Values {
  const stored = new Map(state.preferences.map((one) => [one.playerId, one]))
  for (const playerId of playerIds) {
    const before = stored.get(playerId) ?? defaultPreferences(language)
    stored.set(playerId, { ...before, ...change(before, playerId), playerId })
  }
  return { ...state, preferences: [...stored.values()] }
}
