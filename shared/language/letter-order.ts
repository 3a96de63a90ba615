// The order of letters that Word goes by. Stored rounds replay by it, so neither this nor its data may change.
import ORDERS from './data/orders.json' with { type: 'json' }
import { isBuiltIn } from './languages'

export interface LetterOrder {
  /** The keys that sort as letters of their own. */
  readonly letters: readonly string[]
  /** The other keys, each with the letters that it sorts as: ä as a, ß as ss. */
  readonly sortsAs: ReadonlyMap<string, readonly string[]>
}

export const keyOrder = (letters: readonly string[]): LetterOrder => ({ letters, sortsAs: new Map() })

/** As the language's dictionaries have it. Keys that they lack come last. */
export function dictionaryOrder(keys: readonly string[], language: string): LetterOrder {
  const [order = '', ...ties] = isBuiltIn(language) ? ORDERS[language] : []
  const sortsAs = new Map(
    ties
      .map((tie) => tie.split('='))
      .map(([key = '', plain = '']) => [key, [...plain]] as const)
      .filter(([key, plain]) => [key, ...plain].every((letter) => keys.includes(letter))),
  )
  const letters = [...new Set([...order, ...keys])].filter((key) => keys.includes(key) && !sortsAs.has(key))
  return { letters, sortsAs }
}
