import type { Game } from './game'
import { hiddenText } from './hidden-text'

const PIECES = 7

export const hangman: Game = {
  ...hiddenText,
  pool: 'words',
  codeNumber: 2,
  losingMiss: () => PIECES,
  boardText: (tiles) => tiles.map((tile) => tile ?? '_').join(' '),
  orderGuessed: (keys, { letters }) => letters.filter((key) => keys.includes(key)),
}
