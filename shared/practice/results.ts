// Which rounds belong to which word of a list, across edits and computers.
import { groupBy } from '../collections'
import type { GameId } from '../games'
import { isOwn, type RoundSummary } from '../history/summary'
import { caseless } from '../language/text'
import type { ListSummary, WordList } from '../lists/list'
import { entryKey, type ListEntry } from '../lists/reading'
import { standingOf, type Calendar, type Standing } from './standing'

export interface WordResult extends Standing {
  playerId: string
  text: string
  /** The game of the last round. */
  game?: GameId
}

const indexes = new WeakMap<WordList, Map<string, ListEntry>>()

/** The entry that a secret stands for, under its present spelling or one that was corrected. */
export function entryFor(list: WordList, secret: string): ListEntry | undefined {
  let index = indexes.get(list)
  if (!index) {
    index = new Map()
    for (const entry of list.entries)
      for (const text of entry.was ?? []) index.set(entryKey(text, list.language), entry)
    for (const entry of list.entries) index.set(entryKey(entry.text, list.language), entry)
    indexes.set(list, index)
  }
  return index.get(entryKey(secret, list.language))
}

/**
 * Gives the ids of the lists here that a round may count for. In the first release a list got a new id on
 * each computer, so a round of an unknown list goes by that list's name.
 */
export function listFinder(lists: readonly ListSummary[]): (round: RoundSummary) => readonly string[] {
  const ids = new Set(lists.map(({ id }) => id))
  const named = lists.flatMap(({ id, name, formerNames = [] }) =>
    [name, ...formerNames].map((one) => ({ id, name: caseless(one) })),
  )
  const byName = groupBy(named, ({ name }) => name)
  return ({ listId, listName = '' }) => {
    if (!listId) return []
    return ids.has(listId) ? [listId] : (byName.get(caseless(listName))?.map(({ id }) => id) ?? [])
  }
}

/** A row for each word and each player who has met it, in the list's order. `rounds` come in the order played. */
export function listResults(
  list: WordList,
  lists: readonly ListSummary[],
  rounds: readonly RoundSummary[],
  calendar: Calendar,
): WordResult[] {
  const listsOf = listFinder(lists)
  const byEntry = groupBy(
    rounds.filter((round) => isOwn(round) && listsOf(round).includes(list.id)),
    (round) => entryFor(list, round.secret),
  )
  return list.entries.flatMap((entry) => {
    const ofEntry = byEntry.get(entry)
    if (!ofEntry) return []
    return Array.from(
      groupBy(ofEntry, (round) => round.playerId),
      ([playerId, own]) => ({
        playerId,
        text: entry.text,
        game: own.at(-1)?.game,
        ...standingOf(own, calendar),
      }),
    )
  })
}
