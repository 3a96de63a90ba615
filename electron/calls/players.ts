import type { PlayerRow, Session } from '../../shared/api'
import { GUEST_ID, type Picture } from '../../shared/choices'
import { byId } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import { playerStats, type PlayerStats } from '../../shared/history/stats'
import { isOwn } from '../../shared/history/summary'
import type { Task } from '../../shared/players/assignments'
import { isOtherGuest } from '../../shared/players/guests'
import { idsOf, parseNames, type Names } from '../../shared/players/names'
import type { Player, Round } from '../../shared/records'
import { ownersPicture, waitingTask, withAssignmentsFollowed, withPicture } from '../players/hand-out'
import type { Context } from './context'
import { getSession, playerWithId } from './session'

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
  const { players } = context.store.state
  const others = players.filter(({ id }) => id !== playerId)
  const renamed = { ...changeablePlayer(context, playerId), ...parseNames(names, others) }
  context.store.commit({ players: players.map((player) => (player.id === playerId ? renamed : player)) })
  return renamed
}

export async function deletePlayer(context: Context, playerId: string): Promise<Session> {
  const { store, desktop } = context
  const { id } = changeablePlayer(context, playerId)
  await store.update(() => ({ deletePlayers: [{ id }] }), desktop.progress('deletePlayer'))
  return getSession(context)
}

/** `into` takes over the rounds of `from`, who is deleted. Guest stays, and gives only finished rounds. */
export async function mergePlayers(context: Context, from: string, into: string): Promise<Session> {
  await context.store.update(() => {
    const leaving = playerWithId(context, from)
    if (changeablePlayer(context, into) === leaving)
      throw new AppError('badArguments', { call: 'mergePlayers' })
    const give = (round: Round): Round =>
      round.playerId === from && !round.match ? { ...round, playerId: into } : round
    if (from === GUEST_ID) return { rewriteRounds: give }
    // Files that still have the one who leaves then find the one who stays.
    const joined = (player: Player): Player =>
      player.id === into ? { ...player, joinedIds: [...idsOf(player).slice(1), ...idsOf(leaving)] } : player
    return {
      deletePlayers: [{ id: from, into }],
      changes: ({ players }) => ({ players: players.map(joined) }),
    }
  }, context.desktop.progress('mergePlayers'))
  return getSession(context)
}

/** The next import asks again about each computer's Guest whose rounds went to this player. */
export function forgetGuests(context: Context, playerId: string): Session {
  const { store } = context
  const player = playerWithId(context, playerId)
  const changed = { ...player, joinedIds: player.joinedIds?.filter((id) => !isOtherGuest(id)) }
  store.commit({ players: store.state.players.map((one) => (one === player ? changed : one)) })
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
