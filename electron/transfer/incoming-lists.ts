// What the merge of lists makes of those in some files, together with those here.
import { byId, groupBy } from '../../shared/collections'
import { entryKey } from '../../shared/lists/reading'
import { heldLists } from '../lists/open'
import { derivedStamp, earlierRevision, RANKS } from '../store/clock'
import { earlierFilesOpened } from '../store/earlier-records'
import { storedEntry, type StoredEntry, type StoredList } from '../store/lists'
import { holdsAll, joinsEdits, mergeLists } from '../store/merge-lists'
import type { Store } from '../store/store'

/**
 * A later state from version 2 replaces an earlier one. But where the earlier one was saved on this computer, and
 * did not come in a file, the words that only it has may have been added here.
 */
function withOwnWordsKept(held: StoredList, merged: StoredList, store: Store): StoredList {
  const heardAt = Math.max(0, ...Object.values(earlierFilesOpened(store.records())))
  const [ours, latest] = [held.earlier?.revision, merged.earlier?.revision]
  if (ours === undefined || ours === latest || ours <= earlierRevision(heardAt)) return held
  const ids = new Set([...merged.entries, ...merged.removed].map(byId))
  const words = new Set(merged.entries.map(({ text }) => entryKey(text, merged.language)))
  const entries = held.entries.map((entry) =>
    ids.has(entry.id) || words.has(entryKey(entry.text, merged.language))
      ? entry
      : { ...entry, ...derivedStamp(RANKS.concluded) },
  )
  return { ...held, entries }
}

/** A correction of version 2 outranks the typo that it names, even where a clock or a later edit says otherwise. */
function withCorrectionsKept(versions: readonly StoredList[], merged: StoredList): StoredList {
  const corrected = versions.flatMap(({ entries }) => entries.filter(({ was }) => was))
  const corrections = groupBy(corrected, byId)
  const entries = merged.entries.map((entry) => {
    const isLater = ({ text, was }: StoredEntry) => was?.includes(entry.text) && !entry.was?.includes(text)
    const correction = entry.revision < 0 && corrections.get(entry.id)?.find(isLater)
    return correction ? storedEntry(correction, { ...entry, writer: `${entry.writer}+` }) : entry
  })
  return { ...merged, entries }
}

/** A list that was deleted, and is not archived here, is left out. */
export function mergeIncomingLists(
  incoming: readonly StoredList[],
  removedIds: ReadonlySet<string>,
  store: Store,
) {
  const heldIds = new Set(heldLists(store).map(byId))
  const [saved, combined, leftOut]: [StoredList[], StoredList[], StoredList[]] = [[], [], []]
  for (const [id, copies] of groupBy(incoming, byId)) {
    const held = heldIds.has(id) ? store.list(id) : undefined
    const versions = held ? [withOwnWordsKept(held, mergeLists([held, ...copies]), store), ...copies] : copies
    const merged = withCorrectionsKept(versions, mergeLists(versions))
    if (!held && removedIds.has(id)) leftOut.push(merged)
    else if (!held || !holdsAll(held, merged)) {
      saved.push(merged)
      if (joinsEdits(versions, merged)) combined.push(merged)
    }
  }
  return { saved, combined, leftOut }
}
