import { GUEST_ID } from '../choices'
import { groupBy } from '../collections'
import type { WordResult } from './results'
import { NOT_PLAYED, type Standing } from './standing'

const MOST_HARDEST = 3

/** Players by words, as the page shows it and the export writes it. `players` come in the order shown. */
export function classGrid(results: readonly WordResult[], players: readonly { id: string }[]) {
  const byPlayer = groupBy(results, (result) => result.playerId)
  // Guest is nobody in a class, until someone plays as Guest.
  const members = players.filter(({ id }) => id !== GUEST_ID || byPlayer.has(id) || players.length === 1)
  const rows = members.map(({ id }) => {
    const own = byPlayer.get(id) ?? []
    const byText = new Map(own.map((result) => [result.text, result]))
    return {
      playerId: id,
      hasPlayed: own.length > 0,
      known: own.filter(({ state }) => state !== 'practise').length,
      standing: (text: string): Standing => byText.get(text) ?? NOT_PLAYED,
    }
  })
  const stuck = groupBy(
    results.filter(({ state }) => state === 'practise'),
    (result) => result.text,
  )
  const stuckOn = (text: string): number => stuck.get(text)?.length ?? 0
  const hardest = [...stuck.keys()].sort((a, b) => stuckOn(b) - stuckOn(a)).slice(0, MOST_HARDEST)
  return { rows, stuckOn, hardest }
}

export type ClassGrid = ReturnType<typeof classGrid>
