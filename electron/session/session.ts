import type { Session } from '../../shared/api'
import { AppError } from '../../shared/errors'
import type { ListSummary } from '../../shared/lists/list'
import { defaultPreferences, type Preferences, type Settings } from '../../shared/preferences'
import type { Player, Round } from '../../shared/records'
import { isOpen } from '../../shared/round/replay'
import type { ListRef } from '../store/lists'
import type { Context } from '../context'

export const summaryOf = ({ file, updatedAt, earlier, ...summary }: ListRef): ListSummary => summary

export function playerWithId({ store }: Context, playerId: string): Player {
  const player = store.state.players.find(({ id }) => id === playerId)
  if (!player) throw new AppError('noPlayer')
  return player
}

export function preferencesOf(context: Context, id: string): Preferences {
  playerWithId(context, id)
  const stored = context.store.state.preferences.find(({ playerId }) => playerId === id)
  if (!stored) return defaultPreferences(context.systemLanguage)
  const { playerId, ...preferences } = stored
  return preferences
}

export function getSession(context: Context): Session {
  const { players, playerId, game, settings, lists } = context.store.state
  return {
    ...{ players, playerId, game, settings },
    preferences: preferencesOf(context, playerId),
    lists: lists.map(summaryOf),
    notices: [...context.desktop.notices],
    systemLanguage: context.systemLanguage,
  }
}

export function dismissNotices(context: Context): Session {
  context.desktop.notices.length = 0
  return getSession(context)
}

export function setSettings(context: Context, changes: Partial<Settings>): Session {
  const { store, desktop } = context
  store.commit({ settings: { ...store.state.settings, ...changes } })
  desktop.applySettings(store.state.settings)
  return getSession(context)
}

const isUntouchedDeal = (round: Round): boolean =>
  !round.match &&
  ['pack', 'list'].includes(round.puzzle.source) &&
  round.guesses.length === 0 &&
  isOpen(round)

export function setPreferences(context: Context, playerId: string, changes: Partial<Preferences>): Session {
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
  return getSession(context)
}

export const copyText = ({ desktop }: Context, text: string) => desktop.copyText(text)
export const openDataFolder = ({ desktop }: Context) => desktop.openDataFolder()
export const getAbout = ({ desktop }: Context) => desktop.about()
