import { until } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { api } from '../../api'
import { useSpeech } from '../../speech/useSpeech'
import { useScreen } from '../../state/useScreen'
import { useSession } from '../../state/useSession'

/** It is `silent` where it is wanted, and there is no voice or the sound is off. */
export type Dictation = 'off' | 'on' | 'silent'

/** Whether the word is only heard. `asSet` is a task's choice, which comes first. */
export function useDictation(language: () => string, asSet: () => boolean | undefined) {
  const session = useSession()
  const screen = useScreen()
  const speech = useSpeech()
  const explainsVoice = shallowRef(false)

  const dictation = computed((): Dictation => {
    const { preferences, settings } = session.data
    if (!(asSet() ?? preferences.dictation)) return 'off'
    // While voices are still arriving, the word must not flash into view.
    return settings.sound && (speech.hasVoice(language()) || speech.isSearching) ? 'on' : 'silent'
  })

  const toggle = () =>
    screen.attempt(async () => {
      if (dictation.value === 'on') return session.setPreferences({ dictation: false })
      await session.setPreferences({ dictation: true })
      await until(() => speech.isSearching).toBe(false)
      explainsVoice.value = !speech.hasVoice(language())
      if (explainsVoice.value) await session.setPreferences({ dictation: false })
      else if (!session.data.settings.sound) await api.setSettings({ sound: true })
    })

  return { dictation, explainsVoice, toggle }
}
