import { GAMES } from '../../shared/games'
import type { Puzzle } from '../../shared/records'
import { preferencesOf } from '../calls/session'
import { drawUnseen } from '../store/seen-secrets'
import { fromEntry, type Seat } from './puzzle'

/** A choice that has nothing to deal, such as a category that this language lacks, gives way to a wider one. */
const orElse = <T>(narrow: T[], wider: () => T[]): T[] => (narrow.length > 0 ? narrow : wider())

export function packPuzzle({ context, playerId, game }: Seat, category: string): Puzzle {
  const { packs, store, random } = context
  const { language, difficulty } = preferencesOf(context, playerId)
  const kind = GAMES[game].pool
  const inCategory = orElse(packs.entries(language, kind, category), () => packs.entries(language, kind))
  const pool = orElse(
    inCategory.filter((entry) => entry.difficulty === difficulty),
    () => inCategory,
  )
  const entry = drawUnseen(store.folder, { playerId, deck: `${game} ${language}` }, pool, random)
  return { ...fromEntry(entry), language, source: 'pack' }
}
