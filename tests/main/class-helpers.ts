import { join } from 'node:path'
import { openApp, temporaryFolder } from './harness'
import { names, win } from './playing'

/** Computers that agree on the time. */
export function school() {
  const teacher = openApp()
  return { teacher, computer: () => openApp(undefined, {}, teacher.clock) }
}

async function saved(app, call, ...args) {
  app.dialogs.path = join(temporaryFolder(), `${call}.json`)
  return (await app.handlers[call](...args)).path
}
export const classFile = (app) => saved(app, 'exportClass')
export const moveFile = (app) => saved(app, 'exportEverything')
export const historyFile = (app) => saved(app, 'exportHistory', 'json', {})

export async function questions(app, ...paths) {
  app.dialogs.path = paths
  return (await app.handlers.chooseFiles()).strangers
}

/** Takes the likely answers, except for the user names in `answers`. */
export async function open(app, paths, answers = {}) {
  const asked = await questions(app, ...[paths].flat())
  const given = asked.filter(({ userName }) => userName in answers)
  const report = await app.handlers.importFiles(
    Object.fromEntries(
      given.map(({ id, userName }) => [id, answers[userName] === 'new' ? id : answers[userName]]),
    ),
  )
  return { ...report, asked: asked.map(({ userName }) => userName) }
}

export const addAll = (app, ...userNames) => app.handlers.addPlayers(userNames.map(names), 'gallows')

export const idOf = (app, name) =>
  app.context.store.state.players.find(({ userName }) => userName === name).id

export const saveList = (app, name, words, id = undefined) =>
  app.handlers.saveList({ id, name, language: 'en', entries: words.split(' ').map((text) => ({ text })) })

/** What the player finds on switching to their name. */
export async function sitDown(app, name) {
  const { playerId, game } = await app.handlers.selectPlayer(idOf(app, name))
  return app.handlers.currentRound(playerId, game)
}

export const listOf = (app, view) =>
  app.context.store.state.current.find(({ id }) => id === view.id).puzzle.list?.name

export async function playRounds(app, name, count = 1) {
  for (let round = 0; round < count; round++)
    await win(app, await app.handlers.startRound(idOf(app, name), 'hangman', { kind: 'deal' }, true))
}

export async function totals({ handlers }) {
  const { players } = await handlers.getSession()
  const rows = await handlers.getLeaderboard()
  return Object.fromEntries(players.map(({ userName }, index) => [userName, rows[index].overall.rounds]))
}
