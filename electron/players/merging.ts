// Two players are one by a link. Rounds keep the id under which they were played, so a link can be withdrawn.
import type { MergedIn } from '../../shared/api'
import { GUEST_ID } from '../../shared/choices'
import { byId, groupBy } from '../../shared/collections'
import { isOwn, type RoundSummary } from '../../shared/history/summary'
import { guestIdFor, isGuestId, isSitting, sittingId } from '../../shared/players/guests'
import { GUEST } from '../../shared/players/names'
import type { Link, Roster } from '../../shared/players/roster'
import type { Raw } from '../store/migrations'
import { newSittingMark } from '../store/place'
import type { Store, Update } from '../store/store'
import { withItems, type Values } from '../store/values'

/** Stands for all of Guest's sittings that were given to a player. */
const GIVEN = GUEST_ID

const playedIdOf = ({ playedAs, playerId }: RoundSummary): string => playedAs ?? playerId

export const withLinks = ({ links }: Values, more: readonly Link[]) => ({ links: withItems(links, more) })

const withdrawn = (ids: readonly string[]): Link[] => ids.map((id) => ({ id, into: id }))

/** The id that other computers know Guest by in rounds of versions 1 and 2, which had no sittings. */
export const earlierGuestOrigin = (roundsOfGuest: readonly RoundSummary[]): string | undefined =>
  roundsOfGuest.find((round) => isOwn(round) && playedIdOf(round) === GUEST_ID)?.id

/** Gives these rounds of some Guest to a player, and none that the Guest plays later. */
export function giving(store: Store, rounds: readonly RoundSummary[], into: string): Update {
  const mark = newSittingMark()
  const origin = earlierGuestOrigin(rounds) ?? ''
  const sittingOf = (id: string): string =>
    isSitting(id) ? id : sittingId(id === GUEST_ID ? guestIdFor(origin) : id, mark)
  const played = [...new Set(rounds.filter(isOwn).map(playedIdOf))]
  const unseated = new Set(played.filter((id) => !isSitting(id)))
  const { revision } = store.clock.tick()
  const intoSitting = (round: Raw): Raw => {
    const playerId = String(round.playerId)
    return unseated.has(playerId) && !round.match
      ? { ...round, playerId: sittingOf(playerId), revision }
      : round
  }
  const given = new Set(rounds.map(({ id }) => id))
  return {
    rewriteRounds: unseated.size > 0 ? intoSitting : undefined,
    changes: (state) => ({
      ...withLinks(
        state,
        played.map((id) => ({ id: sittingOf(id), into })),
      ),
      current: state.current.filter(({ id, playerId }) => playerId !== GUEST_ID || !given.has(id)),
    }),
  }
}

/** The computers' Guests whose rounds, later ones too, go to this player. */
const standingGuestsOf = (roster: Roster, playerId: string): string[] =>
  roster.linkedIds().filter((id) => isGuestId(id) && !isSitting(id) && roster.rootOf(id) === playerId)

/** The next import asks about these Guests again. */
const withGuestsUnanswered = (state: Values, guestIds: readonly string[]) => ({
  ...withLinks(state, withdrawn(guestIds.filter((id) => !state.roster.player(id)))),
  admitted: state.admitted.filter(({ id }) => !guestIds.includes(id)),
})

/** The player keeps the rounds that they have from computers' Guests, and gets no more. */
export function forgettingGuests(store: Store, playerId: string, rounds: readonly RoundSummary[]): Update {
  const { roster } = store.state
  const guests = standingGuestsOf(roster, playerId)
  const ofGuests = rounds.filter((round) =>
    roster.pathOf(playedIdOf(round)).some((id) => guests.includes(id)),
  )
  const gift = playerId === GUEST_ID ? {} : giving(store, ofGuests, playerId)
  return {
    ...gift,
    changes(before) {
      const state = { ...before, ...gift.changes?.(before, before) }
      return { ...state, ...withGuestsUnanswered(state, guests) }
    },
  }
}

/** Players who were deleted on another computer, and of whom something may be left here. */
export function archivedIds({ removedPlayers, deletedPlayers, roster }: Values): string[] {
  const erased = new Set(deletedPlayers.map(byId))
  const ids = removedPlayers.map(byId).filter((id) => roster.rootOf(id) === id)
  return ids.filter((id) => !erased.has(id) || roster.player(id))
}

/** Erases a player here, with all who count as them, and tells other computers. */
export function erasing(store: Store, playerId: string, playedIds: readonly string[]): Update {
  const { roster } = store.state
  const ids = [...new Set([playerId, ...roster.linkedIds(), ...playedIds])]
  const theirs = ids.filter((id) => roster.rootOf(id) === playerId)
  return {
    deletePlayers: theirs,
    changes(before) {
      // What their Guests have played stays deleted everywhere. What those play from now on is asked about.
      const pinned = theirs.filter(isSitting).map((id) => ({ id, into: playerId }))
      const guests = standingGuestsOf(roster, playerId)
      const state = { ...before, ...withLinks(before, [...pinned, ...withdrawn(guests)]) }
      const isRemoved = state.roster.isRemoved(playerId)
      return {
        ...state,
        admitted: state.admitted.filter(({ id }) => !theirs.includes(id)),
        removedPlayers: withItems(state.removedPlayers, isRemoved ? [] : [{ id: playerId }]),
      }
    },
  }
}

/** Whom a round's id leads through last on its way to the player, unless it is their own. */
function sourceOf(roster: Roster, playerId: string, id: string, ownGuestId: string): string | undefined {
  const path = roster.pathOf(id)
  if (playerId !== GUEST_ID) {
    const source = path.at(-2)
    return source && isSitting(source) ? GIVEN : source
  }
  const source = path.filter((one) => one !== GUEST_ID).at(-1)
  return source && source !== ownGuestId && !isSitting(source) ? source : undefined
}

/** Everyone whose rounds count for this player. `rounds` are the player's. */
export function mergedIn(store: Store, playerId: string, rounds: readonly RoundSummary[]): MergedIn[] {
  const { roster } = store.state
  const { guestId } = store.place.idsIn(store.state)
  const source = (id: string) => sourceOf(roster, playerId, id, guestId)
  const bySource = groupBy(rounds.filter(isOwn), (round) => source(playedIdOf(round)))
  const linked = roster.linkedIds().filter((id) => roster.ownerOf(id) === playerId && !isSitting(id))
  // A player with an id of a Guest has that Guest's sittings as their own.
  const isGiven = (id: string) => roster.linkedIds().includes(id)
  const sources = new Set([...linked.map(source), ...bySource.keys()])
  return [...sources].flatMap((id): MergedIn | [] => {
    if (!id) return []
    const played = (bySource.get(id) ?? []).filter((round) => id !== GIVEN || isGiven(playedIdOf(round)))
    const facts = { id, rounds: played.length, lastPlayed: played.at(-1)?.endedAt }
    const userName = id === GIVEN ? undefined : roster.player(id)?.userName
    if (userName) return { ...facts, kind: 'player', userName }
    if (id === GIVEN) return played.length > 0 ? { ...facts, kind: 'given' } : []
    // Version 2 rewrote the rounds of those whom it merged, and kept nothing to give back.
    return isGuestId(id) ? { ...facts, kind: id === guestId ? 'ownGuest' : 'otherGuest' } : []
  })
}

/** Each round returns to whoever played it. Another computer's Guest becomes a player, to be renamed or merged. */
export function takingBack(state: Values, playerId: string, { id, kind, rounds }: MergedIn): Partial<Values> {
  const { roster, links, players } = state
  if (kind === 'given') {
    const sittings = links.filter((link) => isSitting(link.id) && link.into === playerId)
    return withLinks(state, withdrawn(sittings.map((link) => link.id)))
  }
  // Another computer may have linked the two the other way round. That link would now come into force.
  const isLeaving = (one: string): boolean => roster.pathOf(one).includes(id)
  const crossing = links.filter((link) => isLeaving(link.into) && !isLeaving(link.id)).map((link) => link.id)
  if (kind === 'player' || rounds === 0 || kind === 'ownGuest') {
    const parted = { ...state, ...withLinks(state, withdrawn([id, ...crossing])) }
    return { ...parted, admitted: parted.admitted.filter((one) => kind === 'player' || one.id !== id) }
  }
  return { ...withLinks(state, withdrawn([id])), players: [...players, { ...GUEST, id }] }
}
