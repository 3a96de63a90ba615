// A seeded run of play, and what the data must hold after each step. It shares no code with the store.
import { seededRandom } from '../../shared/round/random'

export const SIZES = { recent: 2, records: 8, lists: 1, segment: 4 }

export interface ModelRound {
  player: string
  /** Won by `o` and `x`. Its number, which shows from the start, tells the rounds apart. */
  secret: string
  guesses: string
}

export type Step =
  | { kind: 'add' | 'delete'; player: string }
  | { kind: 'start'; player: string; secret: string }
  | { kind: 'guess'; player: string; text: string }
  | { kind: 'import'; player: string; rounds: ModelRound[] }
  | { kind: 'list'; name: string; word: string }

export interface Model {
  players: string[]
  open: ModelRound[]
  finished: ModelRound[]
  lists: Record<string, string>
}

export const EMPTY: Model = { players: ['Guest'], open: [], finished: [], lists: {} }

export function after(model: Model, step: Step): Model {
  const { players, open, finished, lists } = model
  if (step.kind === 'list') return { ...model, lists: { ...lists, [step.name]: step.word } }
  const ofOthers = (round: ModelRound) => round.player !== step.player
  switch (step.kind) {
    case 'add':
      return { ...model, players: [...players, step.player] }
    case 'import':
      return { ...model, players: [...players, step.player], finished: [...finished, ...step.rounds] }
    case 'delete': {
      const others = players.filter((player) => player !== step.player)
      return { players: others, open: open.filter(ofOthers), finished: finished.filter(ofOthers), lists }
    }
    case 'start':
      return { ...model, open: [...open, { player: step.player, secret: step.secret, guesses: '' }] }
    case 'guess': {
      const [before] = open.filter((round) => !ofOthers(round))
      const round = { ...before, guesses: before.guesses + step.text }
      return step.text === 'x'
        ? { ...model, open: open.filter(ofOthers), finished: [...finished, round] }
        : { ...model, open: [...open.filter(ofOthers), round] }
    }
  }
}

export function scriptFor(seed: number): Step[] {
  const random = seededRandom(seed)
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)]
  let serial = 0

  function next({ players, open }: Model): Step {
    const roll = random()
    const newcomer = `Player-${++serial}-`
    if (roll < 0.03) return { kind: 'add', player: newcomer }
    if (roll < 0.08) return { kind: 'list', name: pick(['One', 'Two']), word: `word${serial}` }
    if (roll < 0.14) {
      const round = () => ({ player: pick([newcomer, ...players.slice(0, 1)]), secret: `ox ${++serial}` })
      const rounds = Array.from({ length: 9 }, () => ({ ...round(), guesses: 'eox' }))
      return { kind: 'import', player: newcomer, rounds }
    }
    if (roll < 0.2 && players.length > 1) return { kind: 'delete', player: pick(players.slice(1)) }
    const player = pick(players)
    const round = open.find((one) => one.player === player)
    if (!round) return { kind: 'start', player, secret: `ox ${serial}` }
    return { kind: 'guess', player, text: round.guesses ? 'x' : 'o' }
  }

  let model = EMPTY
  return Array.from({ length: 60 }, () => {
    const step = next(model)
    model = after(model, step)
    return step
  })
}
