import { LowSync } from 'lowdb'
import * as z from 'zod/mini'
import { textSchema } from '../../shared/records'
import { dealFrom } from '../../shared/round/deal'
import { writeDurably } from './durable'
import { isSound, readCopy, serialize } from './file-format'
import type { DataFolder } from './folder'

const deckSchema = z.object({ deck: textSchema, texts: z.array(textSchema) })
type Deck = z.infer<typeof deckSchema>

/** Losing this file costs only an early repeat, so nothing that is wrong with it stops a deal. */
function readDecks(folder: DataFolder, path: string): Deck[] {
  const copy = readCopy(path, 'dealt')
  const kept = isSound(copy) ? undefined : folder.setAside(copy)
  if (kept) folder.notify('dealtForgotten', kept)
  return copy.lines.flatMap((line) => deckSchema.safeParse(line).data ?? [])
}

/** Draws from a pool without repeats. The secrets that a player has had are in a file which no guess rewrites. */
export function drawUnseen<T extends { text: string }>(
  folder: DataFolder,
  { playerId, deck }: { playerId: string; deck: string },
  pool: readonly T[],
  random: () => number,
): T {
  const path = folder.seenSecrets(playerId)
  const db = new LowSync<Deck[]>(
    {
      read: () => readDecks(folder, path),
      write: (decks) => writeDurably(path, serialize('dealt', { decks })),
    },
    [],
  )
  db.read()
  const { entry, dealt } = dealFrom(pool, db.data.find((one) => one.deck === deck)?.texts ?? [], random)
  db.data = [...db.data.filter((one) => one.deck !== deck), { deck, texts: dealt }]
  db.write()
  return entry
}
