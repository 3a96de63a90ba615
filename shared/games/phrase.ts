import { DEFAULT_MISSES_ALLOWED } from '../limits'
import type { Puzzle } from '../records'
import type { Game } from './game'
import { parseText, playText } from './hidden-text'

const allowance = (puzzle: Puzzle): number => puzzle.missesAllowed ?? DEFAULT_MISSES_ALLOWED

export const phrase: Game = {
  parseSecret: parseText,
  play: playText,
  losingMiss: (puzzle) => allowance(puzzle) + 1,
  missesShown: allowance,
  canSolve: true,
  boardText: (tiles) => tiles.map((tile) => tile ?? '-').join(''),
  orderGuessed: (keys) => keys,
}
