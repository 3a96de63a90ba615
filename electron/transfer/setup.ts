// Joins what a class file or a move file sets up to what is here.
import { GUEST_ID } from '../../shared/choices'
import { byId, uniqueBy } from '../../shared/collections'
import type { Language } from '../../shared/language/languages'
import { latestAssignments } from '../../shared/players/assignments'
import type { Round } from '../../shared/records'
import { slotOf } from '../../shared/round/replay'
import { canMakeWay, pictureOf, withAssignmentsFollowed, withPicture } from '../players/hand-out'
import { withPreferences } from '../players/hand-out'
import type { Values } from '../store/records'
import type { ListRef, StoredList } from '../store/schema'
import type { Setup } from './read-setup'

/** Of each list, the version that was edited last. */
export function newerLists(setups: readonly Setup[], here: readonly ListRef[]): StoredList[] {
  const edited = new Map(here.map(({ id, updatedAt }) => [id, updatedAt]))
  const lists = setups.flatMap(({ lists }) => lists).sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))
  return uniqueBy(lists, byId).filter(({ id, updatedAt }) => updatedAt > (edited.get(id) ?? ''))
}

export interface Arriving {
  setup: Setup
  /** The file is the latest of its kind from its computer. An older one only fills gaps. */
  isLatest: boolean
  /** Who a player of the file is here. */
  localId(id: string): string | undefined
  /** Its open rounds that are not here yet, with their players' ids here. */
  openRounds: Round[]
}

/** `before` is the state without the players whom the import adds. */
export function withSetup(before: Values, state: Values, arriving: Arriving, language: Language): Values {
  const { setup, isLatest, openRounds } = arriving
  const known = new Set(before.players.map(byId))
  const isNew = (id: string): boolean => !known.has(id)
  // What is chosen for Guest is about the computer, whoever gets Guest's rounds.
  const mapped = <T extends { playerId?: string }>(items: readonly T[]): T[] =>
    items.flatMap((item) => {
      if (!item.playerId || item.playerId === GUEST_ID) return item
      const playerId = arriving.localId(item.playerId)
      return playerId ? { ...item, playerId } : []
    })

  const assignments = latestAssignments([...state.assignments, ...mapped(setup.assignments)])
  let after = withAssignmentsFollowed(before, { ...state, assignments }, language)

  if (setup.picture) {
    // Whoever has not chosen a picture of their own follows the class.
    const follows = (id: string) => isLatest && pictureOf(before, id) === pictureOf(before, GUEST_ID)
    const ids = after.players.map(byId).filter((id) => isNew(id) || follows(id))
    after = withPicture(after, language, ids, setup.picture)
  }

  const choices = new Map(mapped(setup.preferences).map((one) => [one.playerId, one]))
  const choosers = [...choices.keys()].filter((id) => isLatest || isNew(id))
  after = withPreferences(after, language, choosers, (_, id) => choices.get(id) ?? {})

  const inPlay = after.current.filter((round) => !canMakeWay(round))
  const hasMatch = new Set(inPlay.filter(({ match }) => match).map(({ game }) => game))
  const arrived = openRounds.filter(
    ({ playerId, match, game }) => (isLatest || isNew(playerId)) && !(match && hasMatch.has(game)),
  )
  // A round that was dealt by the choices before these is dealt again.
  const waiting = after.current.filter(({ playerId }) => !choosers.includes(playerId))
  return {
    ...after,
    current: uniqueBy([...inPlay, ...arrived, ...waiting], slotOf),
    settings: (isLatest && setup.settings) || after.settings,
    leftOut: uniqueBy([...after.leftOut, ...(isLatest ? setup.leftOut : [])], byId),
  }
}
