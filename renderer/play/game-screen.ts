import type { Component } from 'vue'
import type { KeyLayout } from '../../shared/choices'
import type { GameId } from '../../shared/games'
import type { PlainKey } from '../../shared/locales/keys'
import type { GuessView, RoundView } from '../../shared/round/view'

export interface Message {
  text: string
  tone: 'plain' | 'hit' | 'miss' | 'refusal' | 'hint'
  /** Whether a screen reader should hear the board after the text. */
  withBoard?: boolean
}

/** How a game looks and sounds. Its rules are in shared/games. */
export interface GameScreen {
  /** Takes the place of the usual screen with its letter keys. The stage then serves only replays. */
  view?: Component
  stage: Component
  /** The text key that opens a round, where that is not to type a letter. */
  prompt?: PlainKey
  /** The text key that heads Set a secret, where it can say what kind of secret. */
  secretTitle?: PlainKey
  /** The text key of the button that plays a list, where that is not to "Play" the game. */
  listButton?: PlainKey
  /** In place of the one in the settings. */
  keyLayout?: KeyLayout
  /** Without it, a win is told by the number of guesses. */
  describeWin?(round: RoundView): string
  describeGuess(guess: GuessView, round: RoundView): Message
  /** For those who hear the board instead of seeing it. */
  spokenBoard(round: RoundView): string
}

let screens: Record<GameId, GameScreen> | undefined

/** The games are built from this folder, so it cannot import them. The launch hands them down instead. */
export function setGameScreens(all: Record<GameId, GameScreen>): void {
  screens = all
}

export function screenOf(game: GameId): GameScreen {
  if (!screens) throw new Error('The game screens have not been set')
  return screens[game]
}
