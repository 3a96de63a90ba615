// A term's work in a data folder, made through the app's own calls. Its last week is this one.
import { openContext } from '../../build/bench/store-context'
import { perform } from '../../electron/calls'
import { seededRandom } from '../../shared/round/random'
import { dayOf, daysLater, mondayOf } from '../../shared/tasks/days'

const GROUPS = ['Red', 'Blue', 'Green']
export const LONG_NAME = 'Pupil Twenty-Eight of the Longest-Names'

const misspelt = (word) => `${word.slice(0, -2)}${word.at(-1)}${word.at(-2)}e`

/** With `onlyPupil`, that one alone works, and also practises a part of each list. */
export async function writeSampleTerm(folder, { weeks = 12, words = 4, onlyPupil = -1 } = {}) {
  let time = 0
  const context = { ...openContext(folder), now: () => new Date((time += 1000)) }
  const call = (name, ...args): Promise<never> => Promise.resolve(perform(context, name, args) as never)
  const goTo = (day) => (time = Date.parse(`${day}T09:00`))
  const random = seededRandom(3)
  const thisWeek = mondayOf(dayOf(new Date()))
  const mondays = Array.from({ length: weeks }, (_, at) => daysLater(thisWeek, 7 * (at + 1 - weeks)))
  const pool = context.packs.entries('en', 'words').filter(({ text }) => /^[a-z]{5,}$/.test(text))

  goTo(mondays[0])
  const names = Array.from({ length: 27 }, (_, at) => ({
    userName: `Pupil ${at + 1}`,
    firstName: `Pupil ${at + 1}`,
    lastName: `Family ${27 - at}`,
  }))
  const pupils = await call('addPlayers', [...names, { userName: LONG_NAME }], 'balloons')
  const groups = []
  for (const [place, name] of GROUPS.entries()) {
    const playerIds = pupils.filter((_, at) => at % GROUPS.length === place).map(({ id }) => id)
    groups.push({ name, playerIds, ...(await call('saveGroup', { name, playerIds })) })
  }

  async function sit(playerId, task, entries, chanceOfSlip) {
    for (const entry of entries) {
      const request = { kind: 'task', id: task.id }
      const { id, secret: text = entry.text } = await call('startRound', playerId, 'spell', request, true)
      await call('guess', id, 0, random() < chanceOfSlip ? misspelt(text) : text)
    }
  }

  for (const [week, from] of mondays.entries()) {
    for (const group of groups) {
      goTo(from)
      const entries = pool.splice(0, words).map(({ text, clue }) => ({ text, clue }))
      const list = await call('saveList', { name: `${group.name} week ${week + 1}`, language: 'en', entries })
      const draft = { listId: list.id, game: 'spell', for: [group.id], from, due: daysLater(from, 6) }
      const [practice, test] = await call('setTasks', [draft, { ...draft, isTest: true }])
      if (onlyPupil >= 0) {
        const playerId = pupils[onlyPupil].id
        if (!group.playerIds.includes(playerId)) continue
        await sit(playerId, practice, entries.slice(0, words / 2), 0)
        goTo(daysLater(from, 1))
        await sit(playerId, test, entries, 0.3)
        continue
      }
      for (const playerId of week < weeks - 1 ? group.playerIds : []) {
        const luck = random()
        const isSlipping = playerId === pupils[4].id && week >= weeks - 3
        if (luck < 0.03 && !isSlipping) continue
        goTo(daysLater(from, luck > 0.97 ? 7 : 4))
        await sit(playerId, test, entries, isSlipping ? 0.8 : 0.15)
        if (luck > 0.9) await sit(playerId, test, entries, 0)
      }
    }
  }
  await context.store.exclusive(() => context.store.flush())
}
