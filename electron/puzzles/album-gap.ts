import type { RoundRequest } from '../../shared/api'
import { AppError } from '../../shared/errors'
import { GAMES } from '../../shared/games'
import type { Puzzle } from '../../shared/records'
import { isFirstWords } from '../../shared/round/first-words'
import { preferencesOf } from '../session/player'
import { packPuzzle } from './pack-deck'
import type { Seat } from './puzzle'

/** The word of one picture, at First words if both the player and the word are. */
export function gapPuzzle(
  { context, playerId, game }: Seat,
  { picture, language }: Extract<RoundRequest, { kind: 'picture' }>,
): Puzzle {
  if (!GAMES[game].hasDecks) throw new AppError('notInGame')
  const entry = context.packs.pictured(language).find((one) => one.picture === picture)
  if (!entry) throw new AppError('noPicture')
  const { difficulty, missesAllowed } = preferencesOf(context, playerId)
  const level = entry.first && isFirstWords(difficulty) ? difficulty : 'any'
  return packPuzzle(context, game, { language, category: 'all', level, missesAllowed }, () => entry)
}
