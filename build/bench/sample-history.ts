// A made-up but playable history, the same on every run, for benchmarks and tests.
import { SIZES } from '../../electron/store/compact'
import { GAMES, type GameId } from '../../shared/games'
import { DEFAULT_MISSES_ALLOWED } from '../../shared/limits'
import { GUEST } from '../../shared/players/names'
import { seededRandom } from '../../shared/round/random'
import { roundSchema, type Player, type Puzzle, type Round } from '../../shared/records'
import { progressOf } from '../../shared/round/replay'
import { openContext, packs } from './store-context'

const BY_FREQUENCY = [...'etaoinsrhldcumfpgwybvkxjqz']
const GAME_IDS = ['letter', 'phrase', 'hangman'] as const
const FIRST_ROUND = Date.parse('2021-01-04T09:00:00.000Z')
const SPAN_MS = 5 * 365 * 24 * 3600 * 1000

type Random = () => number

function pick<T>(items: readonly T[], fraction: number): T {
  const item = items[Math.floor(fraction * items.length)]
  if (item === undefined) throw new Error('Nothing to pick from')
  return item
}

export const uuid = (random: Random): string =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => Math.floor(random() * 16).toString(16))

function puzzleMaker(random: Random): (game: GameId) => Puzzle {
  const pools = {
    phrases: packs.entries('en', 'phrases'),
    words: packs.entries('en', 'words'),
  }
  return (game) => {
    const { pool, allowance } = GAMES[game]
    if (pool === 'letters') return { secret: pick(BY_FREQUENCY, random()), language: 'en', source: 'pack' }
    const { text, category, clue, picture } = pick(pools[pool], random())
    const missesAllowed = allowance ? DEFAULT_MISSES_ALLOWED : undefined
    return { secret: text, language: 'en', missesAllowed, source: 'pack', category, clue, picture }
  }
}

/** Plays like someone who favours common letters, often sees the answer coming, and now and then gives up. */
function playOut(round: Round, random: Random): Round {
  const secret = round.puzzle.secret.toLowerCase()
  let time = Date.parse(round.startedAt)
  let free = BY_FREQUENCY
  for (let progress = progressOf(round); progress.status === 'open'; progress = progressOf(round)) {
    const at = new Date((time += 1000 + Math.floor(random() * 5000))).toISOString()
    if (round.guesses.length > 0 && random() < 0.006) return { ...round, gaveUp: { at, how: 'asked' } }
    const { play } = progress
    free = free.filter((key) => !play.rulesOut(key))
    const right =
      GAMES[round.game].solving && random() < 0.35 ? free.filter((key) => secret.includes(key)) : []
    const text = pick(right.length > 0 ? right : free, random() ** 2)
    free = free.filter((key) => key !== text)
    round.guesses.push({ text, at })
  }
  return round
}

/** Finished rounds of all games over five years, oldest first, by Guest and five other players. */
export function sampleHistory(count: number, seed = 1): { players: Player[]; rounds: Round[] } {
  const random = seededRandom(seed)
  const named = [1, 2, 3, 4, 5].map((number) => `Player ${seed}.${number}`)
  const players = [GUEST, ...named.map((userName) => ({ ...GUEST, id: uuid(random), userName }))]
  const puzzleFor = puzzleMaker(random)
  const rounds = Array.from({ length: count }, (_, index) => {
    const game = pick(GAME_IDS, random())
    const startedAt = new Date(FIRST_ROUND + Math.floor((index * SPAN_MS) / count)).toISOString()
    const playerId = pick(players, random()).id
    const puzzle = puzzleFor(game)
    const round: Round = { id: uuid(random), playerId, game, rulesVersion: 1, startedAt, puzzle, guesses: [] }
    return roundSchema.parse(playOut(round, random))
  })
  return { players, rounds }
}

/** Fills an empty data folder as play would have: full segments, a last one with room, the recent rounds and the index. */
export async function seedStore(folder: string, rounds: number): Promise<void> {
  const { store, history } = openContext(folder)
  const sample = sampleHistory(rounds)
  const archived = rounds - (rounds % SIZES.recent)
  const lastPlayed = new Map(sample.rounds.map((round) => [`${round.playerId} ${round.game}`, round]))
  await store.update(() => ({ addRounds: sample.rounds.slice(0, archived), newPlayers: sample.players }))
  store.commit({ players: sample.players, current: [...lastPlayed.values()] }, sample.rounds.slice(archived))
  await history.overview()
  store.flush()
}
