import { LowSync } from 'lowdb'
import { dealFrom } from '../../shared/round/deal'
import { DurableFile } from './adapter'
import type { DataFolder } from './folder'
import { dealtSchema, FORMAT_VERSION, type Dealt } from './schema'

/** Deals from a pool without repeats. What a player was dealt has its own file, which no guess rewrites. */
export function dealUnseen<T extends { text: string }>(
  folder: DataFolder,
  { playerId, deck }: { playerId: string; deck: string },
  pool: readonly T[],
  random: () => number,
): T {
  const file = new DurableFile(folder.dealt(playerId), dealtSchema, (loaded) => {
    const kept = folder.setAside(loaded)
    if (kept) folder.notify({ code: 'dealtForgotten', params: { path: kept } })
    return loaded.document ?? null
  })
  const db = new LowSync<Dealt>(file, { format: 'guesswork-dealt', version: FORMAT_VERSION, decks: [] })
  db.read()
  const { entry, dealt } = dealFrom(pool, db.data.decks.find((one) => one.deck === deck)?.texts ?? [], random)
  db.update((data) => {
    data.decks = [...data.decks.filter((one) => one.deck !== deck), { deck, texts: dealt }]
  })
  return entry
}
