// Dealing from what the player has chosen: a built-in pack or a word list.
import { parseDeck } from '../../shared/choices'
import { GAMES } from '../../shared/games'
import { lettersFor } from '../../shared/language/alphabet'
import { isSingleWord, listProgress } from '../../shared/lists/list'
import type { Puzzle } from '../../shared/records'
import { getList } from '../calls/lists'
import { preferencesOf, setPreferences } from '../calls/session'
import { drawUnseen } from '../store/seen-secrets'
import { allowance, fromEntry, type Seat } from './puzzle'

/** A choice that has nothing to deal, such as a category that this language lacks, gives way to a wider one. */
const orElse = <T>(narrow: T[], wider: () => T[]): T[] => (narrow.length > 0 ? narrow : wider())

function fromPack({ context, playerId, game }: Seat, category: string): Puzzle {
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

/** Practice ends when no missed word is left: the player is then back on the whole list. */
async function fromList(seat: Seat, kind: string, listId: string): Promise<Puzzle | undefined> {
  const { context, playerId, game } = seat
  if (!context.store.state.lists.some(({ id }) => id === listId)) return undefined
  const list = getList(context, listId)
  const { id, name, language, entries } = list
  let pool = entries.filter(({ text }) => GAMES[game].pool === 'phrases' || isSingleWord(text))
  if (kind === 'missed') {
    const progress = listProgress(list, await context.history.all())
    const missed = new Set(
      progress.filter((row) => row.playerId === playerId && row.toPractise).map((row) => row.text),
    )
    pool = pool.filter(({ text }) => missed.has(text))
    if (pool.length === 0) {
      setPreferences(context, playerId, {
        decks: { ...preferencesOf(context, playerId).decks, [game]: `list:${id}` },
      })
      return fromList(seat, 'list', id)
    }
  }
  if (pool.length === 0) return undefined
  const entry = drawUnseen(
    context.store.folder,
    { playerId, deck: `${game} ${kind}:${id}` },
    pool,
    context.random,
  )
  const letters = lettersFor(
    language,
    entries.map(({ text }) => text),
  )
  return { ...fromEntry(entry), language, letters, source: 'list', list: { id, name } }
}

export async function dealtPuzzle(seat: Seat): Promise<Puzzle> {
  const { context, playerId, game } = seat
  const { decks, missesAllowed } = preferencesOf(context, playerId)
  const deck = parseDeck(decks[game])
  const puzzle =
    deck.kind === 'pack'
      ? fromPack(seat, deck.category)
      : ((await fromList(seat, deck.kind, deck.listId)) ?? fromPack(seat, 'all'))
  return { ...puzzle, ...allowance(game, missesAllowed) }
}
