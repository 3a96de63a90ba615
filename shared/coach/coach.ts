// Puts the coach to work on rounds. A hint is made from a view, so it cannot know the secret.
import { GAMES } from '../games'
import { alphabetOf } from '../language/alphabet'
import { adviseHalving, assessHalving } from './halving'
import type { Advice, Assessment, Position } from './types'
import { knows, type Vocabulary } from './vocabulary'
import { advise, assess } from './words'
import type { RoundView } from '../round/view'

export interface Review {
  /** False where the coach's vocabulary lacks the secret, or a word of it. */
  known: boolean
  /** One for each guess; null for an attempt to solve. */
  assessments: (Assessment | null)[]
}

const lettersLeft = (view: RoundView): string[] =>
  view.keys.filter((key) => key.state === 'free').map((key) => key.letter)

function positionOf(view: RoundView): Position {
  const alphabet = alphabetOf({ language: view.language, letters: view.keys.map((key) => key.letter) })
  const words: Position['words'] = [[]]
  for (const { text, state } of view.tiles) {
    if (text === ' ') words.push([])
    else if (state !== 'given') words.at(-1)?.push(text === null ? null : (alphabet.keysFor(text)[0] ?? null))
  }
  return {
    words: words.filter((word) => word.length > 0),
    guessed: view.guesses.filter((guess) => !guess.solve).map((guess) => guess.text),
    missesLeft: view.missesToLose ?? 0,
  }
}

export function hintFor(view: RoundView, vocabulary: () => Vocabulary): Advice {
  return GAMES[view.game].coach === 'halving'
    ? adviseHalving(lettersLeft(view))
    : advise(vocabulary(), positionOf(view))
}

/** `replay` holds a finished round's views, from its empty board to its end. */
export function reviewOf(replay: readonly RoundView[], vocabulary: () => Vocabulary): Review {
  const end = replay.at(-1)
  if (!end) throw new Error('A replay has at least one view')
  const assessments = end.guesses.map(({ text, hit, solve }, turn) => {
    const [before, after] = [replay[turn], replay[turn + 1]]
    if (solve || !before || !after) return null
    return GAMES[end.game].coach === 'halving'
      ? assessHalving(lettersLeft(before), text, lettersLeft(after).length)
      : assess(vocabulary(), positionOf(before), text, hit)
  })
  const isKnown = (word: (string | null)[]): boolean =>
    knows(
      vocabulary(),
      word.filter((key) => key !== null),
    )
  return { known: GAMES[end.game].coach === 'halving' || positionOf(end).words.every(isKnown), assessments }
}
