import { until } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { api } from '../../api'
import { useSpeech } from '../../speech/useSpeech'
import { useScreen } from '../../state/useScreen'
import { useSession } from '../../state/useSession'

/** Whether the word is only heard. It takes a voice and the sound on. `asSet` is a task's choice, which comes first. */
export function useDictation(language: () => string, asSet: () => boolean | undefined) {
  const session = useSession()
  const screen = useScreen()
  const speech = useSpeech()
  const explainsVoice = shallowRef(false)

  const isOn = computed(() => {
    const { preferences, settings } = session.data
    // While voices are still arriving, the word must not flash into view.
    return (
      Boolean(asSet() ?? preferences.dictation) &&
      settings.sound &&
      (speech.hasVoice(language()) || speech.isSearching)
    )
  })

  const toggle = () =>
    screen.attempt(async () => {
      if (isOn.value) return session.setPreferences({ dictation: false })
      await session.setPreferences({ dictation: true })
      await until(() => speech.isSearching).toBe(false)
      explainsVoice.value = !speech.hasVoice(language())
      if (explainsVoice.value) await session.setPreferences({ dictation: false })
      else if (!session.data.settings.sound) await api.setSettings({ sound: true })
    })

  return { isOn, explainsVoice, toggle }
}
