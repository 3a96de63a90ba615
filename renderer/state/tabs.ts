import type { Tab } from '../../shared/choices'
import type { GameId } from '../../shared/games'

/** Games that have the same tab are its levels. */
export const TAB_OF: Record<GameId, Tab> = {
  letter: 'letter',
  word: 'letter',
  phrase: 'phrase',
  hangman: 'hangman',
  spell: 'lists',
}
