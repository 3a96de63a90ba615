// The three ways in which segments change. Each writes new files first and then commits once.
import { setImmediate as breathe } from 'node:timers/promises'
import { GUEST_ID } from '../../shared/choices'
import type { Player, Round } from '../../shared/records'
import type { SegmentRef } from './schema'
import { addSegment } from './shelves'
import type { Store } from './store'

export type OnProgress = (fraction: number) => void

export interface ArchiveSizes {
  /** Every guess rewrites the recent rounds, so they are kept few. */
  recent: number
  /** Every guess also rewrites the list of segments, so those are kept large. */
  segment: number
}

export const ARCHIVE_SIZES: ArchiveSizes = { recent: 100, segment: 1000 }

/** Moves the recent rounds to a segment once there are enough. It replaces the last one while that has room. */
export async function rollOver(store: Store, sizes: ArchiveSizes): Promise<void> {
  if (store.state.recent.length < sizes.recent) return
  await store.restructure(() => {
    const { recent, segments, players } = store.state
    if (recent.length < sizes.recent) return
    const last = segments.at(-1)
    const merges = last && last.rounds + recent.length <= sizes.segment
    const earlier = merges ? store.shelves.segments.read(last.file).rounds : []
    const added = addSegment(store.shelves, [...earlier, ...recent], players)
    store.commit({ recent: [], segments: [...(merges ? segments.slice(0, -1) : segments), added] })
  })
}

/** Writes rounds to new segments. They count only once the caller, within `restructure`, commits them. */
export async function writeSegments(
  store: Store,
  { rounds, players }: { rounds: readonly Round[]; players: readonly Player[] },
  sizes: ArchiveSizes,
  onProgress: OnProgress,
): Promise<SegmentRef[]> {
  const refs: SegmentRef[] = []
  for (let start = 0; start < rounds.length; start += sizes.segment) {
    onProgress(start / rounds.length)
    refs.push(addSegment(store.shelves, rounds.slice(start, start + sizes.segment), players))
    await breathe()
  }
  return refs
}

export function erasePlayer(store: Store, playerId: string, onProgress: OnProgress): Promise<void> {
  const ofOthers = (record: { playerId: string }): boolean => record.playerId !== playerId
  return store.restructure(async () => {
    const before = store.state.segments
    const segments: SegmentRef[] = []
    for (const [index, ref] of before.entries()) {
      onProgress(index / before.length)
      const { rounds, players } = store.shelves.segments.read(ref.file)
      const kept = rounds.filter(ofOthers)
      if (kept.length === rounds.length) segments.push(ref)
      else if (kept.length > 0) segments.push(addSegment(store.shelves, kept, players))
      await breathe()
    }
    const { state } = store
    store.commit({
      segments,
      playerId: state.playerId === playerId ? GUEST_ID : state.playerId,
      players: state.players.filter((player) => player.id !== playerId),
      preferences: state.preferences.filter(ofOthers),
      current: state.current.filter(ofOthers),
      recent: state.recent.filter(ofOthers),
      cleanup: { players: [...(state.cleanup?.players ?? []), playerId] },
    })
  })
}
