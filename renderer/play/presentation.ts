import type { Component } from 'vue'
import type { KeyLayout } from '../../shared/choices'
import { upper } from '../../shared/language/alphabet'
import type { RoundView } from '../../shared/round/view'
import { asFirstWords } from './first-words'

/** How a round is put before its player, whatever the game. */
export interface Presentation {
  /** In place of the game's own. */
  stage?: Component
  /** In place of the usual buttons under the board. */
  actions?: Component
  keyLabel(letter: string, language: string): string
  /** In place of the one in the settings. */
  keyLayout?: KeyLayout
  hasLargeKeys: boolean
  /** Whether the clue's picture goes above the board. Otherwise it is the stage's to show. */
  hasPictureAbove: boolean
  /** Whether there is small print: the puzzle's origin, the guesses so far and the misses left. */
  hasCaptions: boolean
}

const USUAL: Presentation = { keyLabel: upper, hasLargeKeys: false, hasPictureAbove: true, hasCaptions: true }

export const presentationOf = (round: RoundView): Presentation => asFirstWords(round) ?? USUAL

/** A letter as its key shows it. */
export const keyLabel = (letter: string, round: RoundView): string =>
  presentationOf(round).keyLabel(letter, round.language)
