// Turns the user's answers into who each unknown player is.
import type { ImportPreview } from '../../shared/api'
import { GUEST_ID } from '../../shared/choices'
import { AppError } from '../../shared/errors'
import { caseless } from '../../shared/language/text'
import type { Player } from '../../shared/records'
import type { Identity } from '../../shared/transfer/importing'
import type { Arrival, Roll, Verdict } from './who-is-who'

/** `playerId` is the arrival's own id if they are new, and missing if they are left out. */
export type Decisions = Map<Arrival, { playerId?: string; isRemembered: boolean }>

/** A stranger without an answer is who they most likely are. */
export function byAnswers(
  verdicts: readonly Verdict[],
  answers: Readonly<Record<string, Identity>>,
  players: readonly Player[],
): Decisions {
  const given = new Map(Object.entries(answers))
  const outcomes = new Map<string, string | undefined>(players.map(({ id }) => [id, id]))
  const decisions: Decisions = new Map()
  for (const { arrival, stranger, isAsked } of verdicts) {
    const { id, likely, isGuest, rounds } = stranger
    const answer = isAsked ? given.get(id) : undefined
    const identity = answer === undefined ? likely : answer
    if (identity !== null && identity !== id && !outcomes.has(identity)) throw new AppError('noPlayer')
    const playerId = identity === id ? id : identity === null ? undefined : outcomes.get(identity)
    outcomes.set(id, playerId)
    // Nothing was decided about a Guest or a deleted player who brought no rounds.
    const isMoving = [...arrival.files].some(({ kind }) => kind === 'move')
    decisions.set(arrival, { playerId, isRemembered: rounds > 0 || (isGuest ? isMoving : identity !== null) })
  }
  return decisions
}

/** The unknown players who share a user name with a player here. */
export function clashesIn({ arrivals }: Roll, players: readonly Player[]): ImportPreview['clashes'] {
  const byName = new Map(players.map((player) => [caseless(player.userName), player]))
  return arrivals.flatMap(({ player: incoming, localId, isGuest, rounds }) => {
    const existing = localId || isGuest ? undefined : byName.get(caseless(incoming.userName))
    return existing ? [{ incoming, existing, rounds: rounds.length }] : []
  })
}

/** As `finishImport` has it: those in `join` are their namesakes, Guest is Guest, and the rest are new. */
export function byJoining(roll: Roll, join: readonly string[], players: readonly Player[]): Decisions {
  const joining = new Set(join)
  const namesakes = new Map(
    clashesIn(roll, players).map(({ incoming, existing }) => [incoming.id, existing.id]),
  )
  const playerOf = (id: string): string => (joining.has(id) && namesakes.get(id)) || id
  return new Map(
    roll.arrivals
      .filter(({ localId }) => !localId)
      .map((arrival) => [
        arrival,
        {
          playerId: arrival.isGuest ? GUEST_ID : playerOf(arrival.player.id),
          isRemembered: !arrival.isGuest,
        },
      ]),
  )
}
