import { GAMES } from '../games'
import type { RulesVersion } from '../language/alphabet'
import { rulesVersionFor } from '../language/keyboard'
import type { Round } from '../records'
import { suitsStarterAlone } from './first-words'

/**
 * A new round takes the oldest version that plays it rightly, so that earlier releases read all that they can.
 * Versions 3 and 4 have the letters of version 1. On the letters of version 2, 4 becomes 5, and 3 cannot serve.
 */
export function versionForNew(
  { game, puzzle, match }: Pick<Round, 'game' | 'puzzle' | 'match'>,
  ofLetters: RulesVersion = rulesVersionFor(puzzle),
): RulesVersion {
  const ofGame = GAMES[game].rulesVersionFor?.(puzzle)
  if (ofLetters !== 1) return ofGame === 4 ? 5 : ofLetters
  return suitsStarterAlone(puzzle, match) ? 3 : (ofGame ?? 1)
}
