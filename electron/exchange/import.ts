// Hands the records, lists and rounds of files from other computers to the store's merge, in one commit.
import type { ImportReport } from '../../shared/api'
import { byId } from '../../shared/collections'
import type { Round } from '../../shared/records'
import { isOpen } from '../../shared/round/replay'
import type { Context } from '../context'
import { withoutLists, withRoundsCorrected } from '../lists/follow'
import { asListed, settledLinks } from '../lists/links'
import { knownList } from '../store/lists'
import { idOf, originOf } from '../store/merge-rounds'
import type { Raw } from '../store/migrations'
import type { OnProgress, Update } from '../store/store'
import { withItems, type Values } from '../store/values'
import { sittingsIn } from './identity/cloned-guests'
import { byJoining, type Decisions } from './identity/decisions'
import { mergeIncomingLists } from './incoming-lists'
import { incomingRecords, leftOutBy, newArrivals } from './incoming-players'
import { finishedAmong, heldNamesakes, mergeWithHeld } from './incoming-rounds'
import type { ExportFile } from './files/read-export'
import { reportOf } from './report'
import { callRoll, type Roll } from './identity/roll'
import { latestSetups, withSetups } from './incoming-setups'
import type { Hearing } from './identity/who-is-who'

export type Decide = (roll: Roll, hearing: Hearing) => Decisions

interface Request {
  files: readonly ExportFile[]
  decide: Decide
  /** The user has asked for the lists that were deleted. */
  takesDeletedLists?: boolean
}

/** All that is known of the files before any answer. */
export async function hear(
  { store, history }: Context,
  files: readonly ExportFile[],
  onProgress?: OnProgress,
) {
  const rounds = files.flatMap((file) => file.rounds)
  const moved = files.flatMap(({ setup }) => setup?.openRounds ?? [])
  const held = await heldNamesakes(store, [...rounds, ...moved], onProgress)
  const stored = await history.asPlayed()
  const roll = callRoll(files, store, sittingsIn(stored))
  const isEmpty = store.state.players.length === 1 && stored.length === 0
  const merged = mergeWithHeld(rounds, held, store, roll.merged.roster)
  return { roll, rounds, stored, held, merged, hearing: { newRounds: merged.newRounds, isEmpty } }
}

async function planRounds(context: Context, { files, decide }: Request, onProgress: OnProgress) {
  const { store } = context
  const { roll, rounds, stored, held, merged, hearing } = await hear(context, files, onProgress)
  const decisions = decide(roll, hearing)
  const leftOut = leftOutBy(decisions)
  const { roster } = roll.merged
  const isLeftOut = ({ playerId }: Round): boolean => leftOut.has(roster.rootOf(playerId))
  const taken = rounds.filter((round) => !isLeftOut(round))
  const { added, replacements } = leftOut.size > 0 ? mergeWithHeld(taken, held, store, roster) : merged
  const left = new Set([...hearing.newRounds].filter(isLeftOut))
  const ended = new Set([...held, ...added].map(originOf))
  const duplicates = rounds.length - added.length - left.size
  return { roll, decisions, stored, added, replacements, left, duplicates, ended }
}

async function planImport(context: Context, request: Request, onProgress: OnProgress) {
  const { store, systemLanguage: language } = context
  const { files, takesDeletedLists } = request
  const rounds = await planRounds(context, request, onProgress)
  const { roll, decisions, added, replacements, ended } = rounds
  const removedIds = new Set(takesDeletedLists ? [] : roll.merged.removedLists.map(byId))
  const incomingLists = files.flatMap(({ setup }) => setup?.lists ?? [])
  const lists = mergeIncomingLists(incomingLists, removedIds, store)
  const { stored } = rounds
  const played = [...stored, ...added.map(asListed)]
  const opened = latestSetups(files, store)

  function records() {
    const incoming = incomingRecords(roll, decisions, store)
    const links = settledLinks(store, played, lists.saved, incoming)
    return [...incoming, ...links, ...opened.flatMap(({ record }) => record ?? [])]
  }

  function changes(merged: Values, before: Values): Values {
    const hasEnded = (round: Round): boolean => isOpen(round) && ended.has(originOf(round))
    const state = withSetups(before, merged, { opened, language, hasEnded })
    const wanted = new Set(takesDeletedLists ? lists.saved.map(byId) : [])
    const removedLists = state.removedLists.filter(({ id }) => !wanted.has(id))
    const isFinished = finishedAmong(added)
    const unfinished = state.current.filter((round) => !isFinished(round))
    const current = withRoundsCorrected(unfinished, lists.saved.map(knownList))
    const copiedLists = withItems(state.copiedLists, lists.copied)
    return {
      ...state,
      removedLists,
      copiedLists,
      ...withoutLists({ ...state, current }, removedLists.map(byId)),
    }
  }

  const update: Update = {
    addRounds: added,
    newPlayers: newArrivals(decisions).map(({ player }) => player),
    rewriteRounds: replacements.size > 0 ? (round: Raw) => replacements.get(idOf(round)) ?? round : undefined,
    saveLists: lists.saved,
    records,
    changes,
  }
  return { ...update, ...rounds, lists, before: store.state }
}

export type Plan = Awaited<ReturnType<typeof planImport>>

/** `rest` holds the files with only the rounds that were left out, in case the user thinks again. */
export async function mergeFiles(context: Context, request: Request, onProgress: OnProgress) {
  const { store } = context
  const plan = await store.update(
    () => planImport(context, request, (fraction) => onProgress(fraction / 2)),
    (fraction) => onProgress(0.5 + fraction / 2),
  )
  const rest = request.files.map((file) => ({
    ...file,
    rounds: file.rounds.filter((round) => plan.left.has(round)),
    invalid: 0,
  }))
  return { report: reportOf(plan, request.files, store), rest }
}

/** `join` holds the incoming players who are their namesakes here. */
export async function importHistory(
  context: Context,
  files: readonly ExportFile[],
  join: readonly string[],
  onProgress: OnProgress,
): Promise<ImportReport> {
  const decide: Decide = (roll, hearing) => byJoining(roll, hearing, join, context.store.state.players)
  const { report } = await mergeFiles(context, { files, decide }, onProgress)
  const { players, roundsAdded, duplicates, invalid } = report
  return { playersAdded: players.filter(({ isNew }) => isNew).length, roundsAdded, duplicates, invalid }
}
