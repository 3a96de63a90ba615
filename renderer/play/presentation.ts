import type { KeyLayout } from '../../shared/choices'
import { upper } from '../../shared/language/alphabet'
import type { RoundView } from '../../shared/round/view'

/** How a round is put before its player, whatever the game. */
export interface Presentation {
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

const FIRST_WORDS: Presentation = {
  // Children learn the small letters first.
  keyLabel: (letter) => letter,
  keyLayout: 'alphabet',
  hasLargeKeys: true,
  hasPictureAbove: false,
  hasCaptions: false,
}

export const presentationOf = (round: RoundView): Presentation => (round.firstWords ? FIRST_WORDS : USUAL)

/** A letter as its key shows it. */
export const keyLabel = (letter: string, round: RoundView): string =>
  presentationOf(round).keyLabel(letter, round.language)
