import type { Session } from '../../shared/api'
import type { ListSummary } from '../../shared/lists/list'
import type { Settings } from '../../shared/preferences'
import type { Context } from '../context'
import type { ListRef } from '../store/lists'
import { preferencesOf } from './player'

export const summaryOf = ({ file, updatedAt, earlier, ...summary }: ListRef): ListSummary => summary

export function getSession(context: Context): Session {
  const { players, playerId, game, settings, lists } = context.store.state
  return {
    players,
    playerId,
    game,
    settings,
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
