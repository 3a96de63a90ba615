// What Phrase and Hangman have in common: a text whose letters are hidden.
import { AppError } from '../errors'
import { foreignLetter, type Alphabet } from '../language/alphabet'
import { graphemes, isLetter, isLongerThan, tidy } from '../language/text'
import { parseGuess } from '../language/typed-letter'
import { LIMITS } from '../limits'
import type { Puzzle } from '../records'
import { USUAL, type Game, type Play } from './game'

const POINTS_FOR_SOLVED_TILE = 2

/** Checks a secret, or an answer offered for one. */
export function parseText(text: string, alphabet: Alphabet): string {
  const clean = tidy(text)
  if (isLongerThan(clean, LIMITS.secret)) throw new AppError('tooLong', { limit: LIMITS.secret })
  if (!graphemes(clean).some(isLetter)) throw new AppError('noLetters')
  const letter = foreignLetter(clean, alphabet)
  if (letter) throw new AppError('foreignLetter', { letter })
  return clean
}

const digits = (text: string): string => text.replace(/\P{Nd}/gu, '')

/** Digits show from the start, so an answer may leave them out, but not get them wrong. */
export function sameAnswer(answer: string, secret: string, alphabet: Alphabet): boolean {
  return (
    alphabet.spelling(answer) === alphabet.spelling(secret) && ['', digits(secret)].includes(digits(answer))
  )
}

function play({ secret }: Puzzle, alphabet: Alphabet): Play {
  const tried = new Set<string>()
  let hidden = alphabet
    .tiles(secret)
    .map((tile) => alphabet.keysFor(tile))
    .filter((keys) => keys.length > 0)
  const all = hidden
  return {
    guess({ text, solve }) {
      const before = hidden.length
      if (!solve) tried.add(text)
      const hit = solve ? sameAnswer(text, secret, alphabet) : all.some((keys) => keys.includes(text))
      if (hit) hidden = solve ? [] : hidden.filter((keys) => !keys.includes(text))
      return { hit, found: before - hidden.length }
    },
    solved: () => hidden.length === 0,
    reveals: (keys) => keys.some((key) => tried.has(key)),
    rulesOut: () => false,
  }
}

export const hiddenText = {
  ...USUAL,
  hasDecks: true,
  takesWords: false,
  coach: 'words',
  parseSecret: parseText,
  parseGuess,
  play,
  solving: {
    parse: parseText,
    isSame: (answer, other, alphabet) =>
      sameAnswer(answer, other, alphabet) && sameAnswer(other, answer, alphabet),
  },
  points: ({ solve }, { found }) => found * (solve ? POINTS_FOR_SOLVED_TILE : 1),
} satisfies Partial<Game>
