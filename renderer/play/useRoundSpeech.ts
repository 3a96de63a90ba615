import { defineStore } from 'pinia'
import { watch } from 'vue'
import type { RoundView } from '../../shared/round/view'
import { useSpeech } from '../speech/useSpeech'
import { useRound } from './useRound'

/** What is said of the round in view, which stops when another takes its place. */
export const useRoundSpeech = defineStore('round-speech', () => {
  const speech = useSpeech()
  const play = useRound()

  /** Says a round's word. Where that is still a secret, main records it as the round's clue. */
  async function sayWord({ secret, language }: RoundView): Promise<void> {
    if (!speech.canSay(language)) return
    const text = secret ?? (await play.hearSecret())
    if (text) speech.say(text, language)
  }

  watch(() => play.view?.id, speech.stop, { flush: 'sync' })

  return { say: speech.say, sayWord }
})
