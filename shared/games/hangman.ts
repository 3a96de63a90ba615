import type { Game } from './game'
import { parseText, playText } from './hidden-text'

const PIECES = 7

export const hangman: Game = {
  parseSecret: parseText,
  play: playText,
  losingMiss: () => PIECES,
  missesShown: () => PIECES,
  canSolve: true,
  boardText: (tiles) => tiles.map((tile) => tile ?? '_').join(' '),
  orderGuessed: (keys, { letters }) => letters.filter((key) => keys.includes(key)),
}
