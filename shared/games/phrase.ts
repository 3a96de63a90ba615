import { DEFAULT_MISSES_ALLOWED } from '../limits'
import type { Game } from './game'
import { hiddenText } from './hidden-text'

export const phrase: Game = {
  ...hiddenText,
  pool: 'phrases',
  hasAllowance: true,
  codeNumber: 1,
  losingMiss: ({ missesAllowed = DEFAULT_MISSES_ALLOWED }) => missesAllowed + 1,
  boardText: (tiles) => tiles.map((tile) => tile ?? '-').join(''),
}
