import { randomUUID } from 'node:crypto'
import type { PlayerRow, Session } from '../../shared/api'
import { GUEST_ID } from '../../shared/choices'
import { groupBy } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import { perGame, playerStats, totalsOf, type PlayerStats } from '../../shared/history/stats'
import { parseNames, type Names } from '../../shared/players/names'
import type { Player } from '../../shared/records'
import type { Context } from './context'
import { getSession, playerWithId } from './session'

function changeablePlayer(context: Context, playerId: string): Player {
  if (playerId === GUEST_ID) throw new AppError('guestIsFixed')
  return playerWithId(context, playerId)
}

/** Whoever adds a player is about to play as them, so the new player becomes the current one. */
export function addPlayer({ store }: Context, names: Names): Player {
  const player = { id: randomUUID(), ...parseNames(names, store.state.players) }
  store.commit({ players: [...store.state.players, player], playerId: player.id })
  return player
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

export function selectPlayer(context: Context, playerId: string): Session {
  context.store.commit({ playerId: playerWithId(context, playerId).id })
  return getSession(context)
}

export async function getLeaderboard({ history, store, desktop }: Context): Promise<PlayerRow[]> {
  const byPlayer = groupBy(await history.all(desktop.progress('getLeaderboard')), (round) => round.playerId)
  return store.state.players.map(({ id }) => {
    const rounds = byPlayer.get(id) ?? []
    return { playerId: id, overall: totalsOf(rounds), games: perGame(rounds, totalsOf) }
  })
}

export async function getPlayerStats(context: Context, playerId: string): Promise<PlayerStats> {
  playerWithId(context, playerId)
  return playerStats((await context.history.all()).filter((round) => round.playerId === playerId))
}
