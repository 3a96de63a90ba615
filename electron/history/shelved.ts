// The rounds of players who were archived with their group are kept, but out of sight.
import { GUEST_ID } from '../../shared/choices'
import type { RoundSummary } from '../../shared/history/summary'
import type { State } from '../store/store'

type Shelf = Pick<State, 'shelved'>

/** A match is stored under Guest, so it stays in sight too. */
export const isShelved = ({ playerId }: Pick<RoundSummary, 'playerId'>, { shelved }: Shelf): boolean =>
  playerId !== GUEST_ID && shelved.playerIds.has(playerId)

export const withoutShelved = (rounds: RoundSummary[], state: Shelf): RoundSummary[] =>
  state.shelved.playerIds.size === 0 ? rounds : rounds.filter((round) => !isShelved(round, state))

/** Equal for states that give every round to the same player, and have the same players in sight. */
export const sightOf = ({ roster, shelved }: Pick<State, 'roster' | 'shelved'>): string =>
  shelved.playerIds.size === 0 ? roster.signature : `${roster.signature};${[...shelved.playerIds].sort()}`
