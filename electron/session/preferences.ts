import type { Session } from '../../shared/api'
import { TAB_OF, type GameId } from '../../shared/choices'
import type { Language } from '../../shared/language/languages'
import { defaultPreferences, type Preferences } from '../../shared/preferences'
import type { Round } from '../../shared/records'
import { isUntouched } from '../../shared/round/replay'
import type { Context } from '../context'
import type { Values } from '../store/values'
import { playerWithId, preferencesOf } from './player'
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

/** The game's tab opens on it from now on, and so does the next launch. */
export function chooseGame(context: Context, playerId: string, game: GameId): Session {
  const { store, systemLanguage } = context
  playerWithId(context, playerId)
  const { preferences } = withPreferences(store.state, systemLanguage, [playerId], ({ tabGames }) => ({
    tabGames: { ...tabGames, [TAB_OF[game]]: game },
  }))
  store.commit({ game, preferences })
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
