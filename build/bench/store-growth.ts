// Costs that must not grow with what is stored, or only in step with it. Each pair takes turns.
import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { performerOf } from '../../electron/calls/perform'
import { PLAYING } from '../../electron/calls/playing'
import type { Context } from '../../electron/context'
import { saveList } from '../../electron/lists/lists'
import { guess } from '../../electron/play/rounds'
import { watchSession } from '../../electron/session/changes'
import { setPreferences } from '../../electron/session/preferences'
import { preferencesOf } from '../../electron/session/player'
import { startRound } from '../../electron/play/starting'
import { GUEST_ID } from '../../shared/choices'
import { GUEST } from '../../shared/players/names'
import type { Player } from '../../shared/records'
import { slotOf } from '../../shared/round/replay'
import { sampleHistory } from './sample-history'
import { LARGE_SCHOOL, seedSchool } from './sample-school'
import { openContext } from './store-context'

/** Prepares a folder, and gives a function that takes some samples in it. */
type Subject = (size: number, folder: string) => Promise<() => Promise<number[]>>

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

const pupils = (count: number): Player[] =>
  Array.from({ length: count }, (_, index) => ({
    ...GUEST,
    id: `pupil-${index}`,
    userName: `Pupil ${index}`,
  }))

/** Lets the store do what it does in a pause. */
async function pause({ store }: Context): Promise<void> {
  await new Promise(setImmediate)
  await store.exclusive(() => store.flush())
}

/** Every player has preferences and a round in view in each game, and they take turns to play. */
export const guessAmong: Subject = async (count, folder) => {
  const context = openContext(folder)
  const players = pupils(count)
  const inView = new Map(sampleHistory(60).rounds.map((round) => [slotOf({ ...round, playerId: '' }), round]))
  context.store.commit({
    players: [GUEST, ...players],
    preferences: players.map(({ id }) => ({ ...preferencesOf(context, GUEST_ID), playerId: id })),
    current: players.flatMap(({ id }) =>
      [...inView.values()].map((round) => ({ ...round, id: `${id}-${round.game}`, playerId: id })),
    ),
  })
  let next = 0
  return async () => {
    await pause(context)
    const request = { kind: 'secret', secret: 'planet' } as const
    const { id } = await startRound(context, `pupil-${next++ % count}`, 'hangman', request, false)
    const samples = []
    for (const [turn, key] of [...'etaoinslp'].entries())
      samples.push(await timed(() => guess(context, id, turn, key)))
    return samples
  }
}

/** With all that main does for a key: the arguments are checked before, and the session is compared after. */
export const guessInSchool: Subject = async (rounds, folder) => {
  const size = rounds === LARGE_SCHOOL.rounds ? LARGE_SCHOOL : { players: 5, lists: 1, rounds }
  await seedSchool(openContext(folder), size)
  const context = openContext(folder)
  const changedSession = watchSession(context)
  let next = 0
  return async () => {
    await pause(context)
    // As many take turns on both sides, since each adds a record to what a guess rewrites.
    const playerId = context.store.state.players[1 + (next++ % 5)]?.id ?? GUEST_ID
    const { id } = await startRound(context, playerId, 'hangman', { kind: 'secret', secret: 'planet' }, false)
    changedSession()
    const samples = []
    for (const [turn, key] of [...'etaoinslp'].entries()) {
      const call = async () => [
        await performerOf(PLAYING)(context, 'guess', [id, turn, key]),
        changedSession(),
      ]
      samples.push(await timed(call))
    }
    return samples
  }
}

/** Each word is guessed at before the next deal, as in play. */
export const dealFromList: Subject = async (count, folder) => {
  const context = openContext(folder)
  const spell = (digit: string): string => 'bcdfghjklm'.charAt(Number(digit))
  const entries = Array.from({ length: count }, (_, index) => ({
    text: `a${String(index).replace(/\d/g, spell)}`,
  }))
  const list = await saveList(context, { name: 'Long', language: 'en', entries })
  setPreferences(context, GUEST_ID, { decks: { phrase: 'all', hangman: `list:${list.id}` } })
  return async () => {
    await pause(context)
    const start = performance.now()
    const { id } = await startRound(context, GUEST_ID, 'hangman', { kind: 'deal' }, true)
    const took = performance.now() - start
    await guess(context, id, 0, 'a')
    return [took]
  }
}

/** `importInto` reads the file and merges it, in a fresh process, and says how long that took. */
export const importPlayers =
  (importInto: (folder: string, path: string) => number): Subject =>
  async (count, folder) => {
    const players = pupils(count)
    const rounds = sampleHistory(count).rounds.map((round, index) => ({
      ...round,
      playerId: `pupil-${index}`,
    }))
    const path = join(folder, 'history.json')
    writeFileSync(path, JSON.stringify({ format: 'guesswork-history', version: 2, players, rounds }))
    return async () => [importInto(mkdtempSync(join(folder, 'data-')), path)]
  }
