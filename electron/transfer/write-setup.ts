// The class file and the move file. docs/data.md describes both.
import { GUEST_ID } from '../../shared/choices'
import { isOpen } from '../../shared/round/replay'
import { FORMATS } from '../../shared/transfer/file-kind'
import type { Context } from '../calls/context'
import { ownersPicture } from '../players/hand-out'
import type { OnProgress } from '../store/store'
import { EXPORT_VERSION } from './format'
import { writeJson } from './json-file'

const headOf = ({ store, now }: Context, kind: 'class' | 'move') => ({
  format: FORMATS[kind],
  version: EXPORT_VERSION,
  computer: store.folderId(),
  savedAt: now().toISOString(),
})

const listsOf = ({ store }: Context) => store.state.lists.map(({ id }) => store.list(id))

/** Returns how many players it holds. */
export async function writeClassFile(context: Context, path: string): Promise<number> {
  const { state } = context.store
  const players = state.players.filter(({ id }) => id !== GUEST_ID)
  await writeJson(path, {
    head: { ...headOf(context, 'class'), picture: ownersPicture(state) },
    arrays: { players, assignments: state.assignments, lists: listsOf(context) },
  })
  return players.length
}

/** Returns how many finished rounds it holds. */
export async function writeMoveFile(context: Context, path: string, onProgress: OnProgress): Promise<number> {
  const rounds = await context.history.collect({}, (round) => JSON.stringify(round), onProgress)
  const { players, preferences, settings, assignments, current, leftOut } = context.store.state
  // A match's score is made of its finished rounds.
  const openRounds = current.filter((round) => round.match ?? isOpen(round))
  await writeJson(path, {
    head: { ...headOf(context, 'move'), settings },
    arrays: { players, preferences, assignments, leftOut, lists: listsOf(context), openRounds },
    rounds,
  })
  return rounds.length
}
