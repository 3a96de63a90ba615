import type { Alphabet } from './alphabet'
import { AppError } from '../errors'
import { graphemes, isLetter } from './text'

const SCRIPTS = [
  /\p{Script=Latin}/u,
  /\p{Script=Cyrillic}/u,
  /\p{Script=Greek}/u,
  /\p{Script=Hebrew}/u,
  /\p{Script=Arabic}/u,
]
const scriptOf = (letter: string): number => SCRIPTS.findIndex((script) => script.test(letter))

/** The key that typed or pasted text stands for. Throws a NotLetterError that gives the reason. */
export function parseGuess(input: string, alphabet: Alphabet): string {
  const [text = '', ...rest] = graphemes(input.trim().normalize('NFC'))
  if (rest.length > 0) throw new AppError('guessTooLong')
  if (!isLetter(text)) throw new AppError('guessNotLetter', { text })
  const [key] = alphabet.keysFor(text)
  if (key) return key
  const sameScript = scriptOf(text) === scriptOf(alphabet.letters[0] ?? '')
  throw new AppError(sameScript ? 'guessNotInAlphabet' : 'guessOtherScript', { text })
}
