import { GAMES } from '../games'
import type { RulesVersion } from '../language/alphabet'
import { rulesVersionFor } from '../language/keyboard'
import type { Round } from '../records'
import { suitsStarterAlone } from './first-words'

/**
 * A new round takes the oldest version that plays it rightly, so that earlier releases read all that they can.
 * Version 3 has the letters of version 1, so it cannot serve a round whose letters need version 2.
 */
export function versionForNew(
  { game, puzzle, match }: Pick<Round, 'game' | 'puzzle' | 'match'>,
  ofLetters: RulesVersion = rulesVersionFor(puzzle),
): RulesVersion {
  if (ofLetters !== 1) return ofLetters
  return suitsStarterAlone(puzzle, match) ? 3 : (GAMES[game].rulesVersionFor?.(puzzle) ?? 1)
}
