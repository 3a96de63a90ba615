import { hiddenPlaces, type Pattern } from './candidates'
import type { Context, SpellingModel } from './spelling'

/** Beginnings less likely than this share of the likeliest are dropped. */
const NEGLIGIBLE = 1 / 300
/** The beginnings followed for one word are shared among its gaps, so that a long word stays quick. */
const STATES_PER_WORD = 1500
const MIN_STATES = 20

/** The spellings of a word's beginning that end in one context. */
interface State {
  context: Context
  /** How likely those spellings are. */
  reach: number
  /** How likely the rest of the word is from here. */
  finish: number
  /** Where each letter allowed in the next place leads. */
  next: State[]
}

function advance(states: readonly State[], codes: readonly number[], limit: number): State[] {
  const reached = new Map<Context, State>()
  for (const state of states) {
    for (const code of codes) {
      const context = state.context.after(code)
      let next = reached.get(context)
      if (!next) reached.set(context, (next = { context, reach: 0, finish: 0, next: [] }))
      next.reach += state.reach * (state.context.chances[code] ?? 0)
      state.next.push(next)
    }
  }
  const all = [...reached.values()]
  const likeliest = all.reduce((most, state) => Math.max(most, state.reach), 0)
  for (const state of all) state.reach /= likeliest
  const likely = all.filter((state) => state.reach >= NEGLIGIBLE)
  return likely.length > limit ? likely.sort((a, b) => b.reach - a.reach).slice(0, limit) : likely
}

/**
 * For each letter, the chance that it is hidden in a word that the vocabulary lacks: the forward-backward
 * algorithm weighs the ways to fill the gaps by how much they look like the known words.
 */
export function spellingChances(
  model: SpellingModel,
  pattern: Pattern,
  guessed: readonly boolean[],
): number[] {
  const open = guessed.flatMap((tried, code) => (tried ? [] : [code]))
  const limit = Math.max(MIN_STATES, STATES_PER_WORD / hiddenPlaces(pattern).length)
  let states: State[] = [{ context: model.start, reach: 1, finish: 0, next: [] }]
  const steps = [...pattern, model.end].map((shown) => {
    // A revealed letter that the vocabulary has no key for is read as a break between words.
    const step = {
      states,
      hidden: shown === null,
      codes: shown === null ? open : [shown < 0 ? model.end : shown],
    }
    states = advance(states, step.codes, limit)
    return step
  })
  for (const state of states) state.finish = 1

  const chances = guessed.map(() => 0)
  for (const { states, hidden, codes } of steps.reverse()) {
    const weights = codes.map(() => 0)
    for (const state of states) {
      codes.forEach((code, index) => {
        const finish = (state.context.chances[code] ?? 0) * (state.next[index]?.finish ?? 0)
        state.finish += finish
        weights[index] = (weights[index] ?? 0) + state.reach * finish
      })
    }
    const total = weights.reduce((sum, weight) => sum + weight, 0)
    // Rescaled at each place, as `reach` is, so that a long word does not underflow.
    for (const state of states) state.finish /= total
    if (!hidden) continue
    codes.forEach((code, index) => {
      chances[code] = either(chances[code] ?? 0, (weights[index] ?? 0) / total)
    })
  }
  return chances
}

/** The chance of at least one of two independent events. */
export const either = (first: number, second: number): number => first + (1 - first) * second
