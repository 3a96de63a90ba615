// Turns the user's answers into who each unknown player is.
import type { ImportPreview } from '../../../shared/api'
import { GUEST_ID } from '../../../shared/choices'
import { AppError } from '../../../shared/errors'
import type { Identity } from '../../../shared/exchange/importing'
import { caseless } from '../../../shared/language/text'
import type { Roster } from '../../../shared/players/roster'
import type { Player } from '../../../shared/records'
import type { Arrival, Roll } from './roll'
import type { Hearing, Verdict } from './who-is-who'

/** `playerId` is the arrival's own id if they are new, and missing if they are left out. */
export type Decisions = Map<Arrival, { playerId?: string; isRemembered: boolean }>

/** A stranger without an answer is who they most likely are. */
export function byAnswers(
  verdicts: readonly Verdict[],
  answers: Readonly<Record<string, Identity>>,
  roster: Roster,
): Decisions {
  const given = new Map(Object.entries(answers))
  const identities = new Map(
    verdicts.map(({ stranger: { id, likely }, isAsked }) => {
      const answer = isAsked ? given.get(id) : undefined
      return [id, answer === undefined ? likely : answer]
    }),
  )

  /** One stranger may be another, who in turn is someone else. `way` holds those passed so far. */
  function outcomeOf(id: string, way: readonly string[] = []): string | undefined {
    const identity = identities.get(id)
    if (identity === undefined && !roster.player(id)) throw new AppError('noPlayer')
    if (identity === undefined) return roster.rootOf(id)
    if (identity === null) return undefined
    if (way.includes(id)) return way.slice(way.indexOf(id)).sort()[0]
    return outcomeOf(identity, [...way, id])
  }

  return new Map(
    verdicts.map(({ arrival, stranger: { id, isGuest, wasDeleted, rounds } }) => [
      arrival,
      // Nothing was decided about a Guest or a deleted player who brought no rounds.
      { playerId: outcomeOf(id), isRemembered: rounds > 0 || !(isGuest || wasDeleted) },
    ]),
  )
}

/** The unknown players who share a user name with a player here. */
export function clashesIn({ arrivals }: Roll, players: readonly Player[]): ImportPreview['clashes'] {
  const byName = new Map(players.map((player) => [caseless(player.userName), player]))
  return arrivals.flatMap(({ player: incoming, isKnown, isGuest, rounds }) => {
    const existing = isKnown || isGuest ? undefined : byName.get(caseless(incoming.userName))
    return existing ? [{ incoming, existing, rounds: rounds.length }] : []
  })
}

/** As `finishImport` has it: those in `join` are their namesakes, Guest is Guest, and the rest are new. One who was deleted comes back only with rounds. */
export function byJoining(
  roll: Roll,
  { newRounds }: Hearing,
  join: readonly string[],
  players: readonly Player[],
): Decisions {
  const joining = new Set(join)
  const namesakes = new Map(
    clashesIn(roll, players).map(({ incoming, existing }) => [incoming.id, existing.id]),
  )
  function decide({ player: { id }, isGuest, wasDeleted, rounds }: Arrival) {
    if (wasDeleted && !rounds.some((round) => newRounds.has(round))) return { isRemembered: false }
    if (isGuest) return { playerId: GUEST_ID, isRemembered: false }
    return { playerId: (joining.has(id) && namesakes.get(id)) || id, isRemembered: true }
  }
  return new Map(roll.arrivals.filter(({ isKnown }) => !isKnown).map((arrival) => [arrival, decide(arrival)]))
}
