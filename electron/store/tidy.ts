// What follows a commit. None of it can undo the commit, and what a crash leaves of it looks at the next
// launch like old files put back, which add nothing.
import { byId } from '../../shared/collections'
import { succeeds } from './disk-errors'
import type { Parts } from './parts'
import { filesOf } from './state-file'

/** Gives new files their names, and removes those that they replace. Says whether all went well. */
function settleFiles({ files, ledger, ignored }: Parts, replaced: readonly string[]): boolean {
  const listed = new Set(filesOf(ledger.saved))
  const kinds = Object.values(files)
  if (!succeeds(() => kinds.forEach((kind) => kind.settle(listed)))) return false
  const outdated = new Set(replaced.filter((file) => !listed.has(file)))
  const stuck = kinds.flatMap((kind) =>
    kind.files().filter((file) => outdated.has(file) && !kind.remove(file)),
  )
  for (const file of stuck) ignored.add(file)
  return stuck.length === 0
}

/** With `forgets`, erased players also leave the files that the state does not list. */
export function tidy(parts: Parts, replaced: readonly string[], { forgets }: { forgets: boolean }): void {
  const { folder, ledger, view } = parts
  const isSettled = settleFiles(parts, replaced)
  const areDigestsGone = succeeds(() => folder.keepDigestsOf(ledger.saved.segments))
  const { deletedPlayers, roster } = view.state
  const gone = forgets ? deletedPlayers.map(byId).filter((id) => !roster.player(id)) : []
  const isForgotten = gone.length === 0 || succeeds(() => folder.forget(gone))
  const isBackedUp = ledger.isBackedUp || ledger.backUp()
  if (gone.length > 0 && !(isSettled && areDigestsGone && isForgotten && isBackedUp))
    folder.notify('cleanupPending')
}
