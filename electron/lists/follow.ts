// What an edit or a deletion of a list means for the rounds in view, and for those who chose the list.
import { parseDeck } from '../../shared/choices'
import { byId } from '../../shared/collections'
import { GAMES, type GameId } from '../../shared/games'
import { alphabetOf } from '../../shared/language/alphabet'
import { lettersFor } from '../../shared/language/keyboard'
import { signsFor } from '../../shared/language/spelling-keys'
import type { KnownEntry, KnownList } from '../../shared/lists/list'
import { entryFor } from '../../shared/practice/results'
import type { Puzzle, Round } from '../../shared/records'
import { isOpen, isUntouched, obeysRules } from '../../shared/round/replay'
import { awaitsRetyping } from '../../shared/round/retyping'
import { versionForNew } from '../../shared/round/rules-version'
import type { Values } from '../store/values'

const keysOfLists = new WeakMap<KnownList, Pick<Puzzle, 'letters' | 'signs'>>()

function keysOf(list: KnownList): Pick<Puzzle, 'letters' | 'signs'> {
  let keys = keysOfLists.get(list)
  if (!keys) {
    const { language } = list
    const texts = list.entries.map((entry) => entry.text)
    const letters = lettersFor(language, texts)
    const signs = signsFor(language, letters ?? alphabetOf({ language }).letters, texts)
    keys = { letters, signs: signs.length > 0 ? signs : undefined }
    keysOfLists.set(list, keys)
  }
  return keys
}

/** A `game` in which nothing is spelled out is spared the list's signs. */
export function listPuzzle(list: KnownList, { id: entryId, text, clue }: KnownEntry, game?: GameId): Puzzle {
  const { id, name, language } = list
  const keys = keysOf(list)
  const signs = game && !GAMES[game].isSpelled ? undefined : keys.signs
  return { secret: text, clue, language, ...keys, signs, source: 'list', list: { id, name }, entryId }
}

/** The round with its word as the list now has it. Nothing, where it is better dealt again. */
function corrected(round: Round, list: KnownList): Round | undefined {
  const { puzzle, guesses } = round
  const entry = entryFor(list, puzzle)
  const isAsItWas = entry?.text === puzzle.secret
  // Nobody should be made to copy out a typo.
  if (!isOpen(round)) return awaitsRetyping(round) && !isAsItWas ? { ...round, retyped: true } : round
  if (!entry) return isUntouched(round) ? undefined : round
  if (isAsItWas && guesses.length > 0) return round

  const next = { ...puzzle, ...listPuzzle(list, entry, round.game) }
  // A stored puzzle has no field for a clue or signs that it lacks.
  const before = { ...next, ...puzzle, clue: puzzle.clue, signs: puzzle.signs }
  if (JSON.stringify(next) === JSON.stringify(before)) return round
  const carried = { ...round, puzzle: next, rulesVersion: versionForNew({ ...round, puzzle: next }) }
  if (obeysRules(carried) && isOpen(carried)) return carried
  // The guesses so far would have ended a round with the right word, which the player has not played.
  return { ...carried, guesses: [], hintTurns: undefined, clueTurn: undefined }
}

/** A round of a task that keeps its own words is left as it is. */
export function withRoundsCorrected(
  { current, keptWords }: Pick<Values, 'current' | 'keptWords'>,
  lists: readonly KnownList[],
): Round[] {
  const keeping = new Set<string | undefined>(keptWords.map(byId))
  return current.flatMap((round) => {
    const list = lists.find(({ id }) => id === round.puzzle.list?.id)
    return list && !keeping.has(round.puzzle.task?.id) ? (corrected(round, list) ?? []) : round
  })
}

/** Those who chose one of these lists go back to all categories. A round that was begun is played to its end. */
export function withoutLists({ preferences, current }: Values, listIds: readonly string[]): Partial<Values> {
  const isGone = (deck: string): boolean => {
    const parsed = parseDeck(deck)
    return parsed.kind !== 'pack' && listIds.includes(parsed.listId ?? '')
  }
  const isWaiting = (round: Round): boolean =>
    listIds.includes(round.puzzle.list?.id ?? '') && isUntouched(round)
  return {
    current: current.filter((round) => !isWaiting(round)),
    preferences: preferences.map((one) => {
      const decks = Object.entries(one.decks)
      if (!decks.some(([, deck]) => isGone(deck))) return one
      return {
        ...one,
        decks: Object.fromEntries(decks.map(([game, deck]) => [game, isGone(deck) ? 'all' : deck])),
      }
    }),
  }
}
