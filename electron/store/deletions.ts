// A deletion applies to whatever was stored before it, wherever and whenever that turns up.
import { byId } from '../../shared/collections'
import type { Round } from '../../shared/records'
import { giveUp, isOpen, lastActivity, slotOf } from '../../shared/round/replay'
import { isRaw, type Raw } from './migrations'
import type { StateRecord } from './records'

export interface Deletion {
  id: string
  /** The player who takes over the rounds. */
  into?: string
  revision: number
}

export const deletionsIn = (records: Iterable<StateRecord>, ofKind: string): Deletion[] =>
  [...records]
    .filter(({ kind, value }) => kind === ofKind && isRaw(value))
    .map(({ key, revision, value }) => ({ ...(value as { into?: string }), id: key, revision }))
    .sort((a, b) => a.revision - b.revision)

export const deletedSince = (deletions: readonly Deletion[], revision: number): Deletion[] =>
  deletions.filter((deletion) => deletion.revision > revision)

/** A round without these players: itself, another's, or nothing. A match names players in its sides too. */
export function roundWithout<T extends Raw>(deletions: readonly Deletion[], stored: T): T | undefined {
  let round = stored
  for (const { id, into, revision } of deletions) {
    if (!into && round.playerId === id) return undefined
    if (!into || (round.playerId !== id && !round.match)) continue
    const text = JSON.stringify(round)
    const given = text.replaceAll(`"playerId":"${id}"`, `"playerId":"${into}"`)
    if (given !== text) round = { ...(JSON.parse(given) as T), revision }
  }
  return round
}

/** A record without these players: itself, or the record of its deletion. */
export function recordWithout(deletions: readonly Deletion[], record: StateRecord): StateRecord {
  const { kind, key, value } = record
  const owner = kind === 'players' ? key : isRaw(value) && value.playerId
  const deletion = deletions.find(({ id, revision }) => id === owner && revision > record.revision)
  return deletion ? { kind, key, revision: deletion.revision } : record
}

const isInPlay = (round: Round): boolean => round.guesses.length > 0 && isOpen(round)

/** Gives each slot to the first round that wants it. One in play that gets none ends, and counts. */
export function seat(
  rounds: readonly Round[],
  isOnOffer: (slot: string) => boolean = () => true,
): { current: Round[]; ended: Round[] } {
  const slots = new Map<string, Round>()
  for (const round of rounds)
    if (isOnOffer(slotOf(round)) && !slots.has(slotOf(round))) slots.set(slotOf(round), round)
  const seated = new Set([...slots.values()].map(byId))
  const ended = rounds
    .filter((round) => !seated.has(round.id) && isInPlay(round))
    .map((round) => giveUp(round, 'replaced', lastActivity(round)))
  return { current: [...slots.values()], ended }
}

export const inPlayFirst = (a: Round, b: Round): number => Number(isInPlay(b)) - Number(isInPlay(a))
