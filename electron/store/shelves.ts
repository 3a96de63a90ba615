import { randomUUID } from 'node:crypto'
import { byId, uniqueBy } from '../../shared/collections'
import { isSingleWord } from '../../shared/lists/list'
import { playerSchema, type Player, type Round } from '../../shared/records'
import { recordsIn } from './document'
import type { DataFolder } from './folder'
import { finishedRoundSchema, FORMAT_VERSION, listEntrySchema, listHeadSchema, listSchema } from './schema'
import { segmentSchema, type ListRef, type Segment, type SegmentRef, type StoredList } from './schema'
import { Shelf } from './shelf'

export interface Shelves {
  segments: Shelf<Segment>
  lists: Shelf<StoredList>
}

function segmentOf(rounds: Round[], players: readonly Player[]): Segment {
  const ids = new Set(rounds.map((round) => round.playerId))
  const named = uniqueBy(players, byId).filter((player) => ids.has(player.id))
  return { format: 'guesswork-segment', version: FORMAT_VERSION, players: named, rounds }
}

export function addSegment({ segments }: Shelves, rounds: Round[], players: readonly Player[]): SegmentRef {
  return { file: segments.add(segmentOf(rounds, players)), rounds: rounds.length }
}

export function listRef(file: string, { id, name, language, updatedAt, entries }: StoredList): ListRef {
  const words = entries.filter((entry) => isSingleWord(entry.text)).length
  return { id, name, language, updatedAt, file, entries: entries.length, words }
}

const rescueSegment = (pieces: unknown[]): Segment =>
  segmentOf(uniqueBy(recordsIn(pieces, finishedRoundSchema), byId), recordsIn(pieces, playerSchema))

function rescueList(pieces: unknown[]): StoredList {
  const nameless = { id: randomUUID(), name: '?', language: 'und', updatedAt: new Date(0).toISOString() }
  const [head = nameless] = recordsIn(pieces, listHeadSchema)
  const entries = uniqueBy(recordsIn(pieces, listEntrySchema), (entry) => entry.text)
  return { format: 'guesswork-list', version: FORMAT_VERSION, ...head, entries }
}

export const openShelves = (data: DataFolder): Shelves => ({
  segments: new Shelf(data, { folder: 'history', schema: segmentSchema, rescue: rescueSegment }),
  lists: new Shelf(data, { folder: 'lists', schema: listSchema, rescue: rescueList }),
})
