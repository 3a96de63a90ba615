import { computed, shallowRef, watch } from 'vue'
import { acceptedForms } from '../../../shared/language/accepted-forms'
import { withoutWord } from '../../../shared/language/covered-clue'
import type { RoundView } from '../../../shared/round/view'
import { api } from '../../api'
import { t } from '../../i18n'
import { useRoundSpeech } from '../../play/useRoundSpeech'
import { useSpeech } from '../../speech/useSpeech'

/**
 * Says an open round's word once, as soon as there is a voice. `isUnheard` turns true for good when the voice fails,
 * or the player says that they hear nothing.
 */
export function useSpokenWord(round: () => RoundView, wanted: () => 'no' | 'word' | 'dictation') {
  const speech = useSpeech()
  const roundSpeech = useRoundSpeech()
  const isUnheard = shallowRef(false)
  const isDictated = computed(() => wanted() === 'dictation' && !isUnheard.value)
  const canSay = computed(() => wanted() !== 'no' && speech.canSay(round().language))
  /** Nobody is asked to listen before there is a voice. */
  const listenText = computed(() => t(canSay.value ? 'spell.listen' : 'speech.searching'))

  /** A teacher's way with a sentence that holds the word: the word, the sentence, the word again. */
  async function say(slowly = false): Promise<void> {
    // The round may have ended meanwhile, and then there is nothing to say.
    const heard = await api.hearSecret(round().id).catch(() => undefined)
    if (!heard) return
    const { clue = '' } = heard
    const [text = heard.text] = acceptedForms(heard.text)
    const isSentence = wanted() === 'dictation' && !slowly && withoutWord(clue, text) !== clue
    roundSpeech.say(isSentence ? `${text}.\n${clue}\n${text}.` : text, round().language, { slowly })
  }

  watch([canSay, wanted], () => canSay.value && round().status === 'open' && void say(), { immediate: true })
  watch(
    () => speech.hasFailed,
    (hasFailed) => (isUnheard.value ||= hasFailed),
  )

  return { canSay, isDictated, isUnheard, listenText, say }
}
