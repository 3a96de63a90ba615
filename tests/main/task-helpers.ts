import { addAll, idOf, saveList } from './class-helpers'
import { openApp } from './harness'
import { secretOf } from './playing'

/** The harness's clock starts on this Monday. */
export const THIS_WEEK = { from: '2026-03-02', due: '2026-03-06' }

export const goTo = (app, day) => app.clock.set(`${day}T12:00:00.000Z`)

export const start = (app, name, id, game = 'spell') =>
  app.handlers.startRound(idOf(app, name), game, { kind: 'task', id }, true)

/** Answers the next words rightly, except those in `slips`. Gives the last view. */
export async function answer(app, name, id, { slips = {}, count = Infinity } = {}) {
  for (let done = 1; ; done++) {
    const view = await start(app, name, id)
    const word = secretOf(app, view)
    const after = await app.handlers.guess(view.id, 0, slips[word] ?? word)
    if (done === count || after.run.number === after.run.of) return after
  }
}

/** By user name, as `right/answered/of`. */
export async function results(app, id) {
  const { players } = await app.handlers.getSession()
  const nameOf = (playerId) => players.find((player) => player.id === playerId).userName
  const rows = await app.handlers.getTaskResults(id)
  return Object.fromEntries(
    rows.map((row) => [nameOf(row.playerId), `${row.right}/${row.answered}/${row.of}`]),
  )
}

export const saveGroup = async (app, name, members, id = undefined) =>
  (await app.handlers.saveGroup({ id, name, playerIds: members.map((one) => idOf(app, one)) })).id

/** Ann and Bo are in Red, which has a task on three words this week. Cy is in no group. */
export async function redGroup(choices = {}, app = openApp()) {
  await addAll(app, 'Ann', 'Bo', 'Cy')
  const red = await saveGroup(app, 'Red', ['Ann', 'Bo'])
  const { id: listId } = await saveList(app, 'Week 1', 'friend because island')
  const draft = { listId, game: 'spell', for: [red], ...THIS_WEEK, ...choices }
  const { id } = await app.handlers.setTask(draft)
  return { app, red, listId, draft, id }
}
