import type { MergedIn, PlayerRow, Session } from '../../shared/api'
import { GUEST_ID, type Picture } from '../../shared/choices'
import { byId } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import { playerStats, type PlayerStats } from '../../shared/history/stats'
import { isOwn } from '../../shared/history/summary'
import { caseless } from '../../shared/language/text'
import type { Task } from '../../shared/players/assignments'
import { isGuestId } from '../../shared/players/guests'
import { parseNames, type Names } from '../../shared/players/names'
import type { Player } from '../../shared/records'
import { ownersPicture, waitingTask, withAssignmentsFollowed, withPicture } from '../tasks/follow'
import { archivedIds, erasing } from './erasing'
import { forgettingGuests, giving, withLinks } from './merging'
import { mergedIn, takingBack } from './taking-back'
import type { Update } from '../store/store'
import { withItems } from '../store/values'
import type { Context } from '../context'
import { getSession, playerWithId } from '../session/session'

function changeablePlayer(context: Context, playerId: string): Player {
  if (playerId === GUEST_ID) throw new AppError('guestIsFixed')
  return playerWithId(context, playerId)
}

function stateWith({ store: { state }, systemLanguage }: Context, added: Player[], picture: Picture) {
  const after = { ...state, players: [...state.players, ...added] }
  const pictured = withPicture(after, systemLanguage, added.map(byId), picture)
  return withAssignmentsFollowed(state, pictured, systemLanguage)
}

/** Whoever adds a player is about to play as them, so the new player becomes the current one. */
export function addPlayer(context: Context, names: Names): Player {
  const { store } = context
  const player = { id: crypto.randomUUID(), ...parseNames(names, store.state.players) }
  store.commit({ ...stateWith(context, [player], ownersPicture(store.state)), playerId: player.id })
  return player
}

/** Adds all of them or none. Their picture becomes the one for every player who is added later. */
export function addPlayers(context: Context, register: Names[], picture: Picture): Player[] {
  const { store, systemLanguage } = context
  const everyone = [...store.state.players]
  for (const names of register) everyone.push({ id: crypto.randomUUID(), ...parseNames(names, everyone) })
  const added = everyone.slice(store.state.players.length)
  const owners = picture === ownersPicture(store.state) ? [GUEST_ID] : [GUEST_ID, store.state.playerId]
  store.commit(withPicture(stateWith(context, added, picture), systemLanguage, owners, picture))
  return added
}

export function renamePlayer(context: Context, playerId: string, names: Names): Player {
  const { players, roster, namesakes } = context.store.state
  const others = players.filter(({ id }) => id !== playerId)
  const player = changeablePlayer(context, playerId)
  const renamed = { ...player, ...parseNames(names, others) }
  // The player's record is about to be the newest, which would hand their name to a numbered namesake.
  const numbered = others.filter(
    ({ id }) => caseless(roster.player(id)?.userName ?? '') === caseless(player.userName),
  )
  context.store.commit({
    players: players.map((one) => (one === player ? renamed : one)),
    namesakes: withItems(
      namesakes.filter(({ id }) => id !== playerId),
      numbered.map(({ id }) => ({ id })),
    ),
  })
  return renamed
}

/** Takes a player in view, or an archived one. */
export async function deletePlayer(context: Context, playerId: string): Promise<Session> {
  const { store, history, desktop } = context
  const onProgress = desktop.progress('deletePlayer')
  await store.update(async () => {
    const { roster } = store.state
    if (!archivedIds(store.state).includes(playerId)) changeablePlayer(context, playerId)
    store.place.endSitting()
    // Only a Guest's sittings can count for a player without a link that names them.
    const hasGuests = [playerId, ...roster.linkedIds()].some(
      (id) => isGuestId(id) && roster.rootOf(id) === playerId,
    )
    const played = hasGuests ? await history.asPlayed() : []
    return erasing(
      store,
      playerId,
      played.map((round) => round.playerId),
    )
  }, onProgress)
  return getSession(context)
}

/** The rounds of `from` count for `into`, until that is taken back. Guest stays, and gives only finished rounds. */
export async function mergePlayers(context: Context, from: string, into: string): Promise<Session> {
  const { store, history, desktop } = context
  await store.update(async (): Promise<Update> => {
    if (playerWithId(context, from) === changeablePlayer(context, into))
      throw new AppError('badArguments', { call: 'mergePlayers' })
    if (from !== GUEST_ID) return { changes: (state) => withLinks(state, [{ id: from, into }]) }
    store.place.endSitting()
    return giving(store, await history.ofPlayer(GUEST_ID), into)
  }, desktop.progress('mergePlayers'))
  return getSession(context)
}

export const getMergedIn = async (context: Context, playerId: string): Promise<MergedIn[]> =>
  mergedIn(context.store, playerWithId(context, playerId).id, await context.history.ofPlayer(playerId))

/** Undoes a merge or an answer to Who is who. `id` is that of a row of `getMergedIn`. */
export async function takeBack(context: Context, playerId: string, id: string): Promise<Session> {
  await context.store.update(async () => {
    const merged = (await getMergedIn(context, playerId)).find((one) => one.id === id)
    if (!merged) throw new AppError('noPlayer')
    return { changes: (state) => takingBack(state, merged) }
  })
  return getSession(context)
}

/** The next import asks again about each computer's Guest whose rounds went to this player. */
export async function forgetGuests(context: Context, playerId: string): Promise<Session> {
  const { store, history } = context
  await store.update(async () => {
    store.place.endSitting()
    return forgettingGuests(store, playerId, await history.ofPlayer(playerWithId(context, playerId).id))
  })
  return getSession(context)
}

export function selectPlayer(context: Context, playerId: string): Session & { task?: Task } {
  const { store } = context
  const task = waitingTask(store.state, playerWithId(context, playerId).id, context.now())
  store.commit({ playerId, game: task?.game ?? store.state.game })
  return { ...getSession(context), ...(task && { task }) }
}

export const getLeaderboard = ({ history, desktop }: Context): Promise<PlayerRow[]> =>
  history.leaderboard(desktop.progress('getLeaderboard'))

export async function getPlayerStats(context: Context, playerId: string): Promise<PlayerStats> {
  playerWithId(context, playerId)
  return playerStats((await context.history.ofPlayer(playerId)).filter(isOwn))
}
