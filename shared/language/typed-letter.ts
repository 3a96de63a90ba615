import type { Alphabet } from './alphabet'
import { AppError } from '../errors'
import { scriptOf } from './scripts'
import { isLetter } from './text'

/** The key that typed or pasted text stands for. Throws a NotLetterError that gives the reason. */
export function parseGuess(input: string, alphabet: Alphabet): string {
  const [text = '', ...rest] = alphabet.tiles(input.trim().normalize('NFC'))
  if (rest.length > 0 || alphabet.isCluster(text)) throw new AppError('guessTooLong')
  if (!isLetter(text)) throw new AppError('guessNotLetter', { text })
  const [key] = alphabet.keysFor(text)
  if (key) return key
  const sameScript = scriptOf(text) === scriptOf(alphabet.letters[0] ?? '')
  throw new AppError(sameScript ? 'guessNotInAlphabet' : 'guessOtherScript', { text })
}
