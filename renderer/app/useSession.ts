import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Session } from '../../shared/api'
import { GUEST_ID } from '../../shared/choices'
import type { Preferences, Settings } from '../../shared/preferences'
import { api } from '../api'
import { explain, setLanguage, t } from '../i18n'

export const useSession = defineStore('session', () => {
  const loaded = shallowRef<Session>()
  /** Why the data folder cannot be opened. */
  const failure = shallowRef('')

  /** For components, none of which is shown before the session has loaded. */
  const data = computed((): Session => {
    if (!loaded.value) throw new Error('The session has not loaded')
    return loaded.value
  })

  async function apply(reply: Promise<Session>): Promise<void> {
    const session = await reply
    const { language } = session.settings
    await setLanguage(language === 'system' ? session.systemLanguage : language)
    loaded.value = session
  }

  const refresh = () => apply(api.getSession())

  return {
    loaded,
    failure,
    data,
    refresh,
    open: () => refresh().catch((error: unknown) => void (failure.value = explain(error))),
    nameOf: (playerId: string): string =>
      playerId === GUEST_ID
        ? t('players.guest')
        : (data.value.players.find(({ id }) => id === playerId)?.userName ?? ''),
    selectPlayer: (playerId: string) => apply(api.selectPlayer(playerId)),
    deletePlayer: (playerId: string) => apply(api.deletePlayer(playerId)),
    deleteList: (listId: string) => apply(api.deleteList(listId)),
    dismissNotices: () => apply(api.dismissNotices()),
    setSettings: (changes: Partial<Settings>) => apply(api.setSettings(changes)),
    setPreferences: (changes: Partial<Preferences>) =>
      apply(api.setPreferences(data.value.playerId, changes)),
  }
})
