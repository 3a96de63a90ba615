// Merges files from other computers in one commit.
import type { ImportReport } from '../../shared/api'
import { byId, groupBy, uniqueBy } from '../../shared/collections'
import { idsOf } from '../../shared/players/names'
import type { Round } from '../../shared/records'
import { isOpen } from '../../shared/round/replay'
import type { Context } from '../calls/context'
import { canMakeWay, ownersPicture, withAssignmentsFollowed, withPicture } from '../players/hand-out'
import type { Values } from '../store/records'
import type { OnProgress } from '../store/store'
import { byJoining, type Decisions } from './decisions'
import { mergesIn, playersAfter } from './incoming-players'
import { adopted, sortRounds, type LocalId } from './incoming-rounds'
import type { ExportFile } from './read-export'
import { leftoversOf, reportOf } from './report'
import { newerLists, withSetup } from './setup'
import { callRoll, type Arrival, type Roll } from './who-is-who'

export type Decide = (roll: Roll, owners: ReadonlyMap<string, string>) => Decisions

/** The player of each finished round here. */
export async function roundOwners({ history }: Context, onProgress?: OnProgress) {
  return new Map((await history.all(onProgress)).map(({ id, playerId }) => [id, playerId]))
}

const sourceOf = ({ kind, setup }: ExportFile): string => `${kind} ${setup?.computer}`

/** The class and move files that say something later than this computer has heard from theirs. */
function latestFiles(files: readonly ExportFile[], { openedFiles, folderId }: Values): ExportFile[] {
  const savedAt = ({ setup }: ExportFile): string => setup?.savedAt ?? ''
  const heard = new Map(openedFiles.map(({ source, savedAt }) => [source, savedAt]))
  return uniqueBy(
    files.toSorted((a, b) => savedAt(b).localeCompare(savedAt(a))),
    sourceOf,
  ).filter((file) => file.setup?.computer !== folderId && savedAt(file) > (heard.get(sourceOf(file)) ?? ''))
}

export type Plan = Awaited<ReturnType<typeof planImport>>

async function planImport(
  context: Context,
  files: readonly ExportFile[],
  decide: Decide,
  reading: OnProgress,
) {
  const { store, systemLanguage: language } = context
  const owners = await roundOwners(context, reading)
  const roll = callRoll(files, store.state)
  const decisions = decide(roll, owners)
  const merges = mergesIn(roll, store.state.players)
  const mergedInto = new Map(merges.map(({ id, into }) => [id, into]))
  const playerOf = (arrival?: Arrival): string | undefined => {
    const id = arrival && (arrival.localId ?? decisions.get(arrival)?.playerId)
    return id && (mergedInto.get(id) ?? id)
  }
  const localId: LocalId = (file, playerId) => playerOf(roll.of(file, playerId))

  const { added, duplicates, left, claimed } = sortRounds(files, localId, owners)
  const newPlayers = [...decisions.keys()].flatMap((one) =>
    playerOf(one) === one.player.id ? one.player : [],
  )
  const remembered = groupBy(
    roll.arrivals.filter((arrival) => decisions.get(arrival)?.isRemembered ?? true),
    playerOf,
  )
  const setups = files.flatMap(({ setup }) => setup ?? [])
  const saveLists = newerLists(setups, store.state.lists)
  const finished = new Set(added.map(byId))

  function changes(before: Values): Values {
    const latest = latestFiles(files, before)
    const staying = before.players.filter(({ id }) => !mergedInto.has(id))
    const players = playersAfter([...staying, ...newPlayers], remembered, latest)
    const present = new Set(players.flatMap(idsOf))
    const leftOut = (remembered.get(undefined) ?? []).map(({ player: { id } }) => ({ id }))
    const heard = latest.map((file) => ({ source: sourceOf(file), savedAt: file.setup?.savedAt ?? '' }))
    // A round that was moved here unfinished may have been finished there, and a waiting word corrected.
    const isOutdated = (round: Round): boolean =>
      finished.has(round.id) ||
      (saveLists.some(({ id }) => id === round.puzzle.list?.id) && isOpen(round) && canMakeWay(round))
    let state: Values = {
      ...before,
      players: [...players, ...before.players.filter(({ id }) => mergedInto.has(id))],
      current: before.current.filter((round) => !isOutdated(round)),
      leftOut: uniqueBy([...before.leftOut, ...leftOut], byId).filter(({ id }) => !present.has(id)),
      openedFiles: uniqueBy([...heard, ...before.openedFiles], ({ source }) => source),
    }
    const moved = new Set(files.flatMap((file) => (file.setup ? file.players.map(byId) : [])))
    const collected = newPlayers.map(byId).filter((id) => !moved.has(id))
    state = withPicture(state, language, collected, ownersPicture(before))
    state = withAssignmentsFollowed(before, state, language)
    const hasEnded = (id: string): boolean => owners.has(id) || finished.has(id)
    const inView = new Set(before.current.map(byId))
    const oldestFirst = files.toSorted((a, b) =>
      (a.setup?.savedAt ?? '').localeCompare(b.setup?.savedAt ?? ''),
    )
    for (const file of oldestFirst) {
      if (!file.setup) continue
      const ids = (id: string) => localId(file, id)
      const openRounds = file.setup.openRounds
        .filter((round) => !inView.has(round.id) && !(isOpen(round) && hasEnded(round.id)))
        .flatMap((round) => adopted(round, ids) ?? [])
      const arriving = { setup: file.setup, isLatest: latest.includes(file), localId: ids, openRounds }
      state = withSetup(before, state, arriving, language)
    }
    return state
  }

  const giveToClaimer = (round: Round): Round => {
    const playerId = claimed.get(round.id)
    return playerId ? { ...round, playerId } : round
  }
  return {
    ...{ addRounds: added, newPlayers, saveLists, deletePlayers: merges, changes, duplicates, left },
    rewriteRounds: claimed.size > 0 ? giveToClaimer : undefined,
    leftOut: [...decisions.keys()].filter((arrival) => !playerOf(arrival)),
    invalidEntries: setups.reduce((sum, { invalidEntries }) => sum + invalidEntries, 0),
  }
}

export async function mergeFiles(
  context: Context,
  files: readonly ExportFile[],
  decide: Decide,
  onProgress: OnProgress,
) {
  const { store } = context
  const plan = await store.update(
    () => planImport(context, files, decide, (fraction) => onProgress(fraction / 2)),
    (fraction) => onProgress(0.5 + fraction / 2),
  )
  return { report: reportOf(plan, files, store.state), rest: leftoversOf(plan) }
}

/** `join` holds the incoming players who are their namesakes here. */
export async function importHistory(
  context: Context,
  files: readonly ExportFile[],
  join: readonly string[],
  onProgress: OnProgress,
): Promise<ImportReport> {
  const decide: Decide = (roll) => byJoining(roll, join, context.store.state.players)
  const { report } = await mergeFiles(context, files, decide, onProgress)
  const { players, roundsAdded, duplicates, invalid } = report
  return { playersAdded: players.filter(({ isNew }) => isNew).length, roundsAdded, duplicates, invalid }
}
