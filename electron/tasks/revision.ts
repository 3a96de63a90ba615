// A few words a day from a player's earlier weeks.
import { REVISION_DECK } from '../../shared/choices'
import { groupBy, uniqueBy } from '../../shared/collections'
import type { KnownEntry, KnownList } from '../../shared/lists/list'
import { entryFor } from '../../shared/practice/results'
import { standingOf, type WordState } from '../../shared/practice/standing'
import { dayOf, hasBegun, isPast, mondayOf } from '../../shared/tasks/days'
import type { WholeTask } from '../../shared/tasks/task'
import type { Context } from '../context'
import { openList } from '../lists/open'
import { calendarOf, ownRounds } from '../practice/results'
import { listsUnderTest } from './running-tests'
import { tasksIn } from './tasks'

const WORDS_A_DAY = 5
/** A word that is learned needs none. */
const MOST_IN_NEED: readonly WordState[] = ['practise', 'right', 'new']

export interface RevisionWord {
  list: KnownList
  entry: KnownEntry
}

/** The lists as they are now, so that nobody revises a word that has since been corrected. */
async function earlierLists(context: Context, playerId: string, today: string): Promise<KnownList[]> {
  const { store } = context
  const isEarlier = (task: WholeTask) => (task.due ? isPast(task, today) : task.from < mondayOf(today))
  const own = tasksIn(store.state).filter(
    (task) => task.playerIds.includes(playerId) && hasBegun(task, today),
  )
  const underTest = await listsUnderTest(context, playerId)
  const ids = [...groupBy(own, ({ listId }) => listId)].flatMap(([id, tasks]) =>
    tasks.every(isEarlier) && !underTest.has(id) && store.state.lists.some((list) => list.id === id)
      ? id
      : [],
  )
  return ids.map((id) => openList(store, id))
}

/** The choice goes by the days before, so that it holds all day. Of equal words, the longest unseen comes first. */
export async function todaysRevision(context: Context, playerId: string) {
  const calendar = calendarOf(context)
  const today = dayOf(calendar.now)
  const runId = `${REVISION_DECK}-${today}`
  const lists = await earlierLists(context, playerId, today)
  const byList = groupBy(lists.length > 0 ? await ownRounds(context, playerId) : [], ({ listId }) => listId)

  const candidates = lists.flatMap((list) => {
    const byEntry = groupBy(byList.get(list.id) ?? [], (round) => entryFor(list, round))
    return list.entries.map((entry) => {
      const rounds = byEntry.get(entry) ?? []
      const before = rounds.filter(({ endedAt }) => dayOf(endedAt) !== today)
      return {
        list,
        entry,
        need: MOST_IN_NEED.indexOf(standingOf(before, calendar).state),
        lastSeen: before.at(-1)?.endedAt ?? '',
        isDone: rounds.some(({ run }) => run?.id === runId),
      }
    })
  })
  const inOrder = candidates
    .filter(({ need }) => need >= 0)
    .sort((a, b) => a.need - b.need || a.lastSeen.localeCompare(b.lastSeen))
  const words = uniqueBy(inOrder, ({ entry }) => entry.text).slice(0, WORDS_A_DAY)
  return {
    runId,
    words: words as RevisionWord[],
    left: words.filter(({ isDone }) => !isDone) as RevisionWord[],
  }
}
