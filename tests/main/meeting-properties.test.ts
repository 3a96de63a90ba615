// Computers that play, edit, rename, merge, delete and exchange files in any order end up showing the same.
// What was played and added is noted as it happens, by a model that shares no code with the store.
import fc from 'fast-check'
import fs from 'node:fs'
import { expect, test, vi } from 'vitest'
import { seededRandom } from '../../shared/round/random'
import { addAll, classFile, historyFile, moveFile, questions, saveList } from './class-helpers'
import { openApp } from './harness'
import { names } from './playing'
import { copyOf, roundsOf } from './store-helpers'
import { Sync } from './syncing'
import { fileWith, readJson } from './transfer-helpers'

// Only the contents of files matter here, and waiting for the disk would take most of the time.
vi.spyOn(fs, 'fsyncSync').mockImplementation(() => undefined)

const SIZES = { recent: 3, records: 12, segment: 5 }
const YEAR = 365 * 86_400_000
const CLOCK_ERRORS = [0, 0, -3_600_000, -4 * YEAR, 7 * YEAR]
const spelled = (number) => [...String(number)].map((digit) => 'bcdfghjklm'[digit]).join('')

class School {
  computers = []
  files = []
  syncs = []
  /** For each round, by the moment of its last guess, the id of whoever sat there. */
  played = new Map()
  /** The words that were added, and that nobody has removed or corrected. */
  words = new Map()
  /** Pairs of ids of which the first has at some time counted for the second. */
  merges = []
  deletedPlayers = new Set()
  deletedLists = new Set()
  private serial = 0

  constructor(private readonly random) {}

  pick = (items) => items[Math.floor(this.random() * items.length)]
  word = () => `o${spelled(++this.serial)}`

  open(folder, error = this.pick(CLOCK_ERRORS)) {
    const clock = this.computers[0]?.app.clock
    const computer = { error, app: undefined }
    computer.app = openApp(folder, { sizes: SIZES, wallClock: () => Date.now() + computer.error }, clock)
    this.computers.push(computer)
    return computer
  }

  /** A teacher's computer, two clones of it with a round on the board, of which one stays synced, and a new one. */
  async setUp() {
    const { app } = this.open()
    await addAll(app, 'Ann', 'Bo', 'Cy')
    await ACTIONS.list(this, app)
    for (const { id } of app.context.store.state.players) await this.deal(app, id)
    app.quit()
    const synced = this.open(copyOf(app.folder))
    this.syncs.push(new Sync([app.folder, synced.app.folder]))
    this.open(copyOf(app.folder))
    this.open()
  }

  async deal({ handlers }, playerId) {
    const view = await handlers.currentRound(playerId, 'phrase')
    return view.status === 'open' ? view : handlers.startRound(playerId, 'phrase', { kind: 'deal' }, true)
  }

  /** A stranger is a new player, and a Guest is Guest, unless they are said to be `pupil`. The deleted stay out. */
  async take(app, paths, pupil) {
    const asked = await questions(app, ...paths)
    const [mistaken] = pupil ? asked.filter(({ wasDeleted }) => !wasDeleted) : []
    const answerFor = ({ id, isGuest, wasDeleted }) => (wasDeleted ? null : isGuest ? 'guest' : id)
    const answers = Object.fromEntries(asked.map((one) => [one.id, answerFor(one)]))
    if (mistaken) {
      answers[mistaken.id] = pupil.id
      this.merges.push([mistaken.isGuest ? 'guest' : mistaken.id, pupil.id], [pupil.id, mistaken.id])
    }
    await app.handlers.importFiles(answers)
  }

  /** The ids whose rounds may have gone with a deleted player. */
  idsAtRisk() {
    const ids = new Set(this.deletedPlayers)
    for (const id of ids) for (const [from, into] of this.merges) if (into === id) ids.add(from)
    return ids
  }

  /** Someone was erased on one computer who, on another, is a player who stays. Their rounds then still count. */
  hasErasedTheMerged() {
    const atRisk = this.idsAtRisk()
    return this.merges.some(([from]) => atRisk.has(from))
  }

  async meet() {
    for (const sync of this.syncs) {
      for (let turn = 0; turn < 2; turn++) {
        sync.carryAll()
        for (const { app } of this.computers) app.context.store.refresh()
      }
    }
    for (let turn = 0; turn < 2; turn++) {
      const files = []
      for (const { app } of this.computers) files.push(await moveFile(app))
      for (const { app } of this.computers) await this.take(app, files)
    }
  }
}

const playersOf = (app) => app.context.store.state.players
const pupilsOf = (app) => playersOf(app).slice(1)

async function editList(school, app, edit) {
  const ref = school.pick(app.context.store.state.lists)
  const list = ref && app.handlers.getList(ref.id)
  // Two computers may have removed the last two words.
  if (list?.entries.length > 0) await app.handlers.saveList({ ...list, ...edit(list) })
}

const ACTIONS = {
  async play(school, app) {
    const { id: playerId } = school.pick(playersOf(app))
    const { id, turn } = await school.deal(app, playerId)
    const { puzzle, playedAs } = app.context.store.state.current.find((round) => round.id === id)
    const now = app.clock.now().getTime() + 1000
    await app.handlers.solve(id, turn, puzzle.secret)
    // A round that was begun before a merge is that of whoever began it.
    school.played.set(new Date(now).toISOString(), playedAs ?? playerId)
  },
  async begin(school, app) {
    const { id, turn } = await school.deal(app, school.pick(playersOf(app)).id)
    if (turn === 0) await app.handlers.solve(id, turn, school.word())
  },
  replace: (school, app) =>
    app.handlers.startRound(school.pick(playersOf(app)).id, 'phrase', { kind: 'deal' }, true),
  // Several computers may each add a Sam.
  async player(school, app) {
    const name = school.pick(['Sam', school.word()])
    if (!playersOf(app).some(({ userName }) => userName === name)) await app.handlers.addPlayer(names(name))
  },
  async rename(school, app) {
    const pupil = school.pick(pupilsOf(app))
    if (pupil) await app.handlers.renamePlayer(pupil.id, names(school.word()))
  },
  async merge(school, app) {
    const [from, into] = [school.pick(playersOf(app)), school.pick(pupilsOf(app))]
    if (!into || from === into) return
    await app.handlers.mergePlayers(from.id, into.id)
    school.merges.push([from.id, into.id])
  },
  async takeBack(school, app) {
    const pupil = school.pick(pupilsOf(app))
    const merged = pupil && school.pick(await app.handlers.getMergedIn(pupil.id))
    if (merged) await app.handlers.takeBack(pupil.id, merged.id)
  },
  async deletePlayer(school, app) {
    const pupil = school.pick(pupilsOf(app))
    if (!pupil) return
    school.deletedPlayers.add(pupil.id)
    await app.handlers.deletePlayer(pupil.id)
  },
  async list(school, app) {
    const words = [school.word(), school.word()]
    const { id } = await saveList(app, school.pick(['Week 3', school.word()]), words.join(' '))
    for (const word of words) school.words.set(word, id)
  },
  addWord: (school, app) =>
    editList(school, app, ({ id, entries }) => {
      const text = school.word()
      school.words.set(text, id)
      return { entries: entries.toSpliced(school.pick([0, 1, entries.length]), 0, { text }) }
    }),
  correctWord: (school, app) =>
    editList(school, app, ({ entries: [first, ...rest] }) => {
      school.words.delete(first.text)
      return { entries: [{ text: school.word(), corrects: first.text }, ...rest] }
    }),
  removeWord: (school, app) =>
    editList(school, app, ({ entries }) => {
      if (entries.length > 1) school.words.delete(entries.at(-1).text)
      return { entries: entries.slice(0, Math.max(1, entries.length - 1)) }
    }),
  reorder: (school, app) => editList(school, app, ({ entries }) => ({ entries: entries.toReversed() })),
  renameList: (school, app) => editList(school, app, () => ({ name: school.word() })),
  async deleteList(school, app) {
    const list = school.pick(app.context.store.state.lists)
    if (list) await app.handlers.deleteList(list.id)
    school.deletedLists.add(list?.id)
  },
  async assign(school, app) {
    const list = school.pick(app.context.store.state.lists)
    const to = school.pick([
      'everyone',
      pupilsOf(app)
        .slice(0, 1)
        .map(({ id }) => id),
    ])
    if (list) await app.handlers.assignList(list.id, 'phrase', to)
  },
  async group(school, app) {
    const { id } = school.pick([{}, ...app.handlers.getGroups()])
    const playerIds = pupilsOf(app).flatMap((pupil) => school.pick([pupil.id, []]))
    await app.handlers.saveGroup({ id, name: school.word(), playerIds })
  },
  async task(school, app) {
    const [list, group] = [school.pick(app.context.store.state.lists), school.pick(app.handlers.getGroups())]
    const { id } = school.pick([{}, ...app.handlers.getTasks()])
    if (list)
      await app.handlers.setTask({
        id,
        listId: list.id,
        game: 'phrase',
        for: group ? [group.id] : 'everyone',
      })
  },
  save: async (school, app) => school.files.push(await school.pick([classFile, moveFile, historyFile])(app)),
  async open(school, app) {
    const paths = Array.from({ length: school.pick([1, 1, 3]) }, () => school.pick(school.files))
    if (paths[0]) await school.take(app, paths, school.pick([undefined, school.pick(pupilsOf(app))]))
  },
  /** Some files get across, in any order, and the apps look at what has come. */
  sync(school) {
    const sync = school.pick(school.syncs)
    const share = school.pick([0.4, 1])
    for (const name of sync.pending())
      if (school.pick([0, 0.5, 0.9]) < share) sync.carry(name, school.pick([0, 1]))
    for (const { app } of school.computers) app.context.store.refresh()
  },
  restart(school, app) {
    const computer = school.computers.find((one) => one.app === app)
    computer.error = school.pick(CLOCK_ERRORS)
    computer.app = app.reopen()
  },
}

const OFTEN = [
  'begin',
  'play',
  'play',
  'play',
  'play',
  'addWord',
  'save',
  'save',
  'open',
  'open',
  'sync',
  'sync',
]

const byId = (items) => items.toSorted((a, b) => a.id.localeCompare(b.id))
const endOf = (round) => round.gaveUp?.at ?? round.guesses.at(-1).at

async function shownBy({ handlers, context }) {
  const { players, lists } = handlers.getSession()
  const rounds = await context.history.collect(
    {},
    (round) => `${endOf(round)} ${round.playerId}`,
    () => undefined,
  )
  const results = []
  for (const { id } of byId(lists)) results.push(await handlers.getListResults(id))
  const { tasks, everyone } = handlers.getHandOut()
  return {
    players: byId(players),
    lists: byId(lists).map(({ id }) => handlers.getList(id)),
    groups: byId(handlers.getGroups()),
    // A task whose list is gone shows only where that list, or its words, are still held.
    set: handlers
      .getTasks()
      .flatMap((task) =>
        lists.some(({ id }) => id === task.listId) ? { ...task, playerIds: task.playerIds.toSorted() } : [],
      ),
    rounds,
    results,
    totals: (await handlers.getLeaderboard()).toSorted((a, b) => a.playerId.localeCompare(b.playerId)),
    tasks: [everyone, ...tasks.toSorted((a, b) => a.playerId.localeCompare(b.playerId))],
  }
}

async function expectAllTheSame(school) {
  const [first, ...others] = school.computers.map(({ app }) => app)
  const shown = await shownBy(first)
  for (const app of others) expect(await shownBy(app)).toEqual(shown)
  return shown
}

async function expectAnyOrderAlike(school) {
  const [together, apart] = [openApp(undefined, { sizes: SIZES }), openApp(undefined, { sizes: SIZES })]
  // Open rounds belong to one computer, where they take each other's seats as they come.
  const files = school.files.map((path) => fileWith(JSON.stringify({ ...readJson(path), openRounds: [] })))
  if (files.length > 0) await school.take(together, files)
  for (const path of files.toSorted(() => school.pick([-1, 1]))) await school.take(apart, [path])
  // Whoever is here first keeps a name that two have, which is the one thing that the order decides.
  const unnumbered = (shown) => JSON.parse(JSON.stringify(shown).replace(/Sam \(\d\)/g, 'Sam'))
  expect(unnumbered(await shownBy(apart))).toEqual(unnumbered(await shownBy(together)))
}

/** Takes back every merge, until each round is with whoever played it. */
async function undoAll({ handlers }) {
  for (let isDone = false; !isDone;) {
    isDone = true
    for (const { id } of handlers.getSession().players.slice(1)) {
      const [merged] = await handlers.getMergedIn(id)
      if (merged) await handlers.takeBack(id, merged.id)
      isDone &&= !merged
    }
  }
}

test('in the end all show the same, every round is with whoever played it, and no added word is gone', async () => {
  const actions = fc.array(fc.constantFrom(...Object.keys(ACTIONS), ...OFTEN), {
    minLength: 30,
    maxLength: 60,
  })
  const property = fc.asyncProperty(fc.integer(), actions, async (seed, steps) => {
    const school = new School(seededRandom(seed))
    await school.setUp()
    for (const step of steps) {
      const { app } = school.pick(school.computers)
      await ACTIONS[step](school, app)
      await app.settle()
    }
    await expectAnyOrderAlike(school)
    await school.meet()
    const shown = await expectAllTheSame(school)

    // Old files, and a restart, change nothing any more.
    for (const computer of school.computers) {
      if (school.files.length > 0) await school.take(computer.app, school.files.toReversed())
      computer.app = computer.app.reopen()
    }
    const { players, lists, tasks, rounds: roundsShown } = shown
    const shownLater = await expectAllTheSame(school)
    expect(shownLater).toMatchObject({ players, lists, tasks })
    if (school.hasErasedTheMerged()) expect(shownLater.rounds).toEqual(expect.arrayContaining(roundsShown))
    else expect(shownLater).toEqual(shown)

    const words = new Set(shown.lists.flatMap(({ entries }) => entries.map(({ text }) => text)))
    const kept = [...school.words].filter(([, listId]) => !school.deletedLists.has(listId))
    expect(kept.filter(([word]) => !words.has(word))).toEqual([])
    expect(shown.lists.filter(({ id }) => school.deletedLists.has(id))).toEqual([])
    expect(shown.players.filter(({ id }) => school.deletedPlayers.has(id))).toEqual([])

    const { app } = school.computers[0]
    await undoAll(app)
    const rounds = await roundsOf(app)
    expect(new Set(rounds.map(({ id }) => id)).size).toBe(rounds.length)
    // A Guest who was taken back from a pupil is a player by now.
    const whoPlayed = ({ playerId }) => playerId.replace(/^guest-.*/, 'guest')
    const atRisk = school.idsAtRisk()
    for (const [end, playerId] of school.played) {
      const found = rounds.filter((round) => !round.gaveUp && endOf(round) === end).map(whoPlayed)
      if (found.length > 0 || !atRisk.has(playerId)) expect([end, found]).toEqual([end, [playerId]])
    }
  })
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 12), endOnFailure: true })
}, 3_600_000)
