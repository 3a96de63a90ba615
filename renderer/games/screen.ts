import type { Component } from 'vue'
import type { Tab } from '../../shared/choices'
import type { GuessView, RoundView } from '../../shared/round/view'

export interface Message {
  text: string
  tone: 'plain' | 'hit' | 'miss' | 'refusal' | 'hint'
  /** Whether a screen reader should hear the board after the text. */
  withBoard?: boolean
}

/** How a game looks and sounds. Its rules are in shared/games. */
export interface GameScreen {
  tab: Tab
  /** Takes the place of the usual screen with its letter keys. The stage then serves only replays. */
  view?: Component
  stage: Component
  /** The text key that opens a round, where that is not to type a letter. */
  prompt?: string
  /** Without it, a win is told by the number of guesses. */
  describeWin?(round: RoundView): string
  describeGuess(guess: GuessView, round: RoundView): Message
  /** For those who hear the board instead of seeing it. */
  spokenBoard(round: RoundView): string
}
