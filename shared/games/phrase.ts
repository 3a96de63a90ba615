import { DEFAULT_MISSES_ALLOWED } from '../limits'
import type { Puzzle } from '../records'
import type { Game } from './game'
import { hiddenText } from './hidden-text'

const allowance = ({ missesAllowed = DEFAULT_MISSES_ALLOWED }: Puzzle): number => missesAllowed

export const phrase: Game = {
  ...hiddenText,
  pool: 'phrases',
  codeNumber: 1,
  allowance,
  losingMiss: (puzzle) => allowance(puzzle) + 1,
  boardText: (tiles) => tiles.map((tile) => tile ?? '-').join(''),
}
