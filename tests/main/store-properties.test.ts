// The one rule: whatever some file still holds, and the user has not deleted, is there after the next launch.
// What the files hold is found by searching their text, which shares no code with the store.
import fc from 'fast-check'
import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { erasing } from '../../electron/players/erasing'
import { seededRandom } from '../../shared/round/random'
import { openApp, type App } from './harness'
import { addPlayer, contentsOf, filesIn, play, putBack } from './store-helpers'

// Only the contents of files matter here, and waiting for the disk would take most of the time.
vi.spyOn(fs, 'fsyncSync').mockImplementation(() => undefined)

const TINY = { sizes: { recent: 2, records: 8, lists: 1, segment: 4 } }
const ACTIONS = [
  'win',
  'win',
  'begin',
  'player',
  'import',
  'list',
  'edit',
  'deleteList',
  'delete',
  'merge',
  'pause',
]

/** A household whose every round, player and version of a list has a number of its own. */
class Household {
  app: App = openApp(undefined, TINY)
  moments: Record<string, string>[] = [{}]
  /** Names and secrets that the user has deleted. */
  deleted = new Set<string>()
  /** For each player, the secrets that are or ever were theirs. */
  private owned = new Map<string, string[]>()
  private heirs: [from: string, into: string][] = []
  private serial = 0

  constructor(private readonly random: () => number) {}

  pick = <T>(items: readonly T[]): T => items[Math.floor(this.random() * items.length)]
  remember = () => void this.moments.push(filesIn(this.app.folder))

  private secretFor(playerId: string): string {
    const secret = `ox #${++this.serial}#`
    this.owned.set(playerId, [...(this.owned.get(playerId) ?? []), secret])
    return secret
  }

  async act(action: string): Promise<void> {
    const { handlers, context } = this.app
    const { players, lists } = context.store.state
    const [player, other, list] = [this.pick(players), this.pick(players), this.pick(lists)]
    const number = ++this.serial
    const saveList = (name, id?) =>
      handlers.saveList({ id, name, language: 'en', entries: [{ text: `${name} v${number}` }] })

    if (action === 'win' || action === 'begin')
      await play(this.app, player.id, this.secretFor(player.id), action === 'win' ? 'ox' : 'o', 'phrase')
    else if (action === 'player') await addPlayer(this.app, `Player #${number}#`)
    else if (action === 'list') await saveList(`List #${number}#`)
    else if (action === 'edit' && list) await saveList(list.name, list.id)
    else if (action === 'import')
      await this.import({ ...player, id: `id-${number}`, userName: `Player #${number}#` })
    else if (action === 'pause') this.app.quit()
    else if (action === 'deleteList' && list) {
      this.deleted.add(list.name)
      await handlers.deleteList(list.id)
    } else if ((action === 'delete' || action === 'merge') && player.id !== 'guest' && player !== other) {
      this.deleted.add(player.userName)
      if (action === 'merge' && other.id !== 'guest') {
        this.heirs.push([player.id, other.id])
        await handlers.mergePlayers(player.id, other.id)
      } else {
        for (const secret of this.secretsOf(player.id)) this.deleted.add(secret)
        await context.store.update(() => erasing(context.store, player.id, []), this.remember)
      }
    }
    await this.app.settle()
    this.remember()
  }

  /** Their own, and those of everyone who was merged into them. */
  private secretsOf(playerId: string): string[] {
    const family = new Set([playerId])
    for (const id of family) for (const [from, into] of this.heirs) if (into === id) family.add(from)
    return [...family].flatMap((id) => this.owned.get(id) ?? [])
  }

  private import(player) {
    const at = this.app.clock.now().toISOString()
    const addRounds = [player.id, player.id, 'guest', player.id, player.id].map((playerId) => ({
      id: `round-${++this.serial}`,
      playerId,
      game: 'hangman',
      rulesVersion: 1,
      startedAt: at,
      puzzle: { secret: this.secretFor(playerId), language: 'en', source: 'friend' },
      guesses: [...'ox'].map((text) => ({ text, at })),
    }))
    const changes = ({ players }) => ({ players: [...players, player] })
    return this.app.context.store.update(() => ({ addRounds, newPlayers: [player], changes }), this.remember)
  }

  /** Each file stays, or is put back to an earlier moment, which may be one at which it did not exist. */
  scramble(share: number): void {
    const names = new Set(this.moments.flatMap(Object.keys))
    for (const name of names) {
      if (this.random() >= share) continue
      const versions = this.moments.flatMap((moment) => moment[name] ?? [])
      if (this.random() < 0.35) fs.rmSync(join(this.app.folder, name), { force: true })
      else putBack(this.app.folder, { [name]: this.pick(versions) })
    }
  }
}

function heldIn(folder: string, deleted: Set<string>) {
  const files = Object.entries(filesIn(folder)).filter(
    ([name]) => name.endsWith('.json') && name !== 'index.json',
  )
  const text = files.map(([, content]) => content).join('\n')
  const all = (pattern) => [...text.matchAll(pattern)].filter(([, name]) => !deleted.has(name))
  const names = (pattern) => [...new Set(all(pattern).map(([, name]) => name))]
  const versions = all(/"text":"(List #\d+#) v(\d+)"/g).sort((a, b) => a[2] - b[2])
  return {
    won: names(/"secret":"(ox #\d+#)".*"text":"x"/g),
    begun: names(/"secret":"(ox #\d+#)".*"text":"o"/g),
    players: names(/"userName":"(Player #\d+#)"/g),
    lists: Object.values(
      Object.fromEntries(versions.map(([, name, version]) => [name, `${name} v${version}`])),
    ),
  }
}

async function expectAllHeld(app: App, held: ReturnType<typeof heldIn>) {
  const { rounds, current, lists, session } = await contentsOf(app)
  const secrets = (some) => some.map(({ puzzle }) => puzzle.secret)
  expect(new Set(secrets(rounds)).size).toBe(rounds.length)
  expect({
    won: secrets(rounds.filter(({ gaveUp }) => !gaveUp)),
    begun: secrets([...rounds, ...current]),
    players: session.players.map(({ userName }) => userName),
    lists: lists.map(({ entries }) => entries[0].text),
  }).toEqual(
    Object.fromEntries(Object.entries(held).map(([kind, names]) => [kind, expect.arrayContaining(names)])),
  )
  expect(session.players.map(({ id }) => id)).toEqual(
    expect.arrayContaining(rounds.map(({ playerId }) => playerId)),
  )
}

// Shrinking would take minutes, and the episodes are short already.
const runs = (usual: number) => ({ numRuns: Number(process.env.RUNS ?? usual), endOnFailure: true })

const episode = fc.record({
  actions: fc.array(fc.constantFrom(...ACTIONS), { minLength: 4, maxLength: 16 }),
  share: fc.constantFrom(0.1, 0.5, 1),
  whileOpen: fc.boolean(),
})

test('whatever some file holds is there after files were put back or removed', async () => {
  const property = fc.asyncProperty(
    fc.integer(),
    fc.array(episode, { minLength: 1, maxLength: 3 }),
    async (seed, episodes) => {
      const home = new Household(seededRandom(seed))
      for (const { actions, share, whileOpen } of episodes) {
        for (const action of actions) await home.act(action)
        home.app.quit()
        home.scramble(share)
        const held = heldIn(home.app.folder, home.deleted)
        if (whileOpen) home.app.context.store.refresh()
        else home.app = openApp(home.app.folder, TINY, home.app.clock)
        await expectAllHeld(home.app, held)

        await home.app.context.store.inspect()
        const contents = await contentsOf(home.app)
        home.app = home.app.reopen()
        const again = await contentsOf(home.app)
        expect([again.rounds, again.current, again.lists, home.app.notices]).toEqual([
          contents.rounds,
          contents.current,
          contents.lists,
          [],
        ])
        expect(again.session.players).toEqual(contents.session.players)
      }
    },
  )
  await fc.assert(property, runs(25))
}, 3_600_000)

test('old files that come back beside the newest state bring back nothing that was deleted', async () => {
  const actions = fc.array(fc.constantFrom(...ACTIONS), { minLength: 8, maxLength: 24 })
  const property = fc.asyncProperty(fc.integer(), actions, async (seed, steps) => {
    const home = new Household(seededRandom(seed))
    for (const action of steps) await home.act(action)
    home.app.quit()
    const { rounds, current, lists, session } = await contentsOf(home.app)
    const spared = home.pick(['state.json', 'backup/state.json'])
    const newest = { [spared]: filesIn(home.app.folder)[spared] }
    for (const moment of home.moments.toSorted(() => home.pick([-1, 1]))) putBack(home.app.folder, moment)
    if (newest[spared]) putBack(home.app.folder, newest)

    const after = await contentsOf(openApp(home.app.folder, TINY))
    const byId = (items) => items.toSorted((a, b) => a.id.localeCompare(b.id))
    expect([after.rounds, after.current, byId(after.lists), byId(after.session.players)]).toEqual([
      rounds,
      current,
      byId(lists),
      byId(session.players),
    ])
  })
  await fc.assert(property, runs(15))
}, 3_600_000)
