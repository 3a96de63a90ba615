// Whose a round is. A match's round is nobody's: its `playerId` only fills the field, and its sides say who played.
import { GUEST_ID } from '../choices'

/** The `playerId` that a match's rounds are stored with. Guest is never deleted, so neither are they. */
export const MATCH_OWNER = GUEST_ID

/** A round or its view has `match`, and its summary `matchId`. */
interface AnyRound {
  playerId: string
  match?: unknown
  matchId?: string
}

export const playerOf = ({ playerId, match, matchId }: AnyRound): string | undefined =>
  match === undefined && matchId === undefined ? playerId : undefined

/** Only such a round counts towards totals, streaks and word states. */
export const isOwn = (round: AnyRound): boolean => playerOf(round) !== undefined

export const isOfGuest = (round: AnyRound): boolean => playerOf(round) === GUEST_ID
