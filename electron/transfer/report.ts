// What an import has done, for the user.
import { byId, groupBy } from '../../shared/collections'
import type { Round } from '../../shared/records'
import { lastActivity } from '../../shared/round/replay'
import type { FilesReport } from '../../shared/transfer/importing'
import type { State } from '../store/store'
import type { Plan } from './import'
import type { ExportFile } from './read-export'

/** The latest first. A list that came without its id goes by its name. */
function listsPlayed(rounds: readonly Round[], { lists }: State): string[] {
  const ids = new Set(lists.map(byId))
  const named = new Map(lists.map(({ id, name }) => [name, id]))
  const lastPlayed = new Map<string, string>()
  for (const round of rounds) {
    const { list } = round.puzzle
    const id = list && (ids.has(list.id) ? list.id : named.get(list.name))
    if (id && lastActivity(round) > (lastPlayed.get(id) ?? '')) lastPlayed.set(id, lastActivity(round))
  }
  return [...lastPlayed].sort(([, a], [, b]) => b.localeCompare(a)).map(([id]) => id)
}

export function reportOf(
  plan: Plan,
  files: readonly ExportFile[],
  state: State,
): Omit<FilesReport, 'refused'> {
  const gained = groupBy(
    plan.addRounds.filter(({ match }) => !match),
    ({ playerId }) => playerId,
  )
  const newIds = new Set(plan.newPlayers.map(byId))
  const leftIds = new Set([...plan.left.values()].flat().map(byId))
  return {
    kinds: [...new Set(files.map(({ kind }) => kind))],
    players: state.players
      .map(({ id }) => ({ id, isNew: newIds.has(id), rounds: gained.get(id)?.length ?? 0 }))
      .filter(({ isNew, rounds }) => isNew || rounds > 0),
    leftOut: plan.leftOut
      .map(({ player: { userName }, isGuest, rounds }) => ({
        ...{ userName, isGuest },
        rounds: new Set(rounds.map(byId).filter((id) => leftIds.has(id))).size,
      }))
      .filter(({ rounds }) => rounds > 0),
    roundsAdded: plan.addRounds.length,
    duplicates: plan.duplicates,
    invalid: files.reduce((sum, { invalid }) => sum + invalid, 0),
    listsSaved: plan.saveLists.map(byId),
    invalidEntries: plan.invalidEntries,
    listsPlayed: listsPlayed(plan.addRounds, state),
  }
}

/** The files with only the rounds that were left out, in case the user thinks again. */
export const leftoversOf = (plan: Plan): ExportFile[] =>
  [...plan.left]
    .filter(([, rounds]) => rounds.length > 0)
    .map(([file, rounds]): ExportFile => {
      const ids = new Set(rounds.map(({ playerId }) => playerId))
      const players = file.players.filter(({ id }) => ids.has(id))
      return { name: file.name, origin: file.origin, kind: 'history', players, rounds, invalid: 0 }
    })
