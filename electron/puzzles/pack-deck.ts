import type { GameId } from '../../shared/games'
import type { Language } from '../../shared/language/languages'
import { isAtLevel, widened, type Choice } from '../../shared/packs/choice'
import type { Puzzle } from '../../shared/records'
import { asFirstWords, playsFirstWords, poolAt } from '../../shared/round/first-words'
import type { Context } from '../context'
import type { Entry } from '../packs/packs'
import { preferencesOf } from '../session/player'
import { drawUnseen } from '../store/seen-secrets'
import { allowance, dealable, fromEntry, type Seat } from './puzzle'

/** A puzzle from the choice, or from the nearest one that is large enough. */
export function packPuzzle(
  { packs, random }: Context,
  game: GameId,
  { language, missesAllowed, ...wanted }: Choice & { language: Language; missesAllowed: number },
  pick: (pool: Entry[]) => Entry,
): Puzzle {
  const poolOf = ({ category, level }: Choice) =>
    dealable(game, language, packs.entries(language, poolAt(game, level), category)).filter((entry) =>
      isAtLevel(entry, level),
    )
  const { category, level } = widened(wanted, (choice) => poolOf(choice).length)
  const puzzle: Puzzle = {
    ...fromEntry(pick(poolOf({ category, level }))),
    language,
    source: 'pack',
    ...(level !== 'any' && { level }),
    ...allowance(game, missesAllowed),
  }
  if (!playsFirstWords(game, level)) return puzzle
  const words = poolOf({ category: 'all', level }).map(({ text }) => text)
  return asFirstWords(puzzle, words, random)
}

export function fromPack({ context, playerId, game }: Seat, category: string): Puzzle {
  const { language, difficulty: level, missesAllowed } = preferencesOf(context, playerId)
  return packPuzzle(context, game, { language, category, level, missesAllowed }, (pool) =>
    drawUnseen(context.store.folder, { playerId, deck: `${game} ${language}` }, pool, context.random),
  )
}
