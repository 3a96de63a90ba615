import { AppError } from '../../shared/errors'
import { GAMES } from '../../shared/games'
import type { Round } from '../../shared/records'
import { alphabetOfRound } from '../../shared/round/replay'
import type { Packs } from '../packs/packs'

/** Refuses the last guess if it is no word. A friend's secret may be a name, and then the dictionary cannot judge. */
export function checkDictionary(packs: Packs, round: Round): Round {
  const { game, puzzle, guesses } = round
  const words = GAMES[game].checksDictionary ? packs.dictionary(puzzle.language) : ''
  const holds = (text: string): boolean => words.includes(`\n${alphabetOfRound(round).spelling(text)}\n`)
  const text = guesses.at(-1)?.text ?? ''
  if (words && holds(puzzle.secret) && !holds(text)) throw new AppError('notAWord', { text })
  return round
}
