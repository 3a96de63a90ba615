// Version 1 of the letter rules. Stored rounds and challenge codes replay by it, so it may not change.
import type { LetterRules } from './alphabet'
import { BASES, lower, remembering } from './folding'
import { graphemes, isLetter } from './text'

export function rules1(language: string, letters: readonly string[]): LetterRules {
  const keysFor = remembering((grapheme): string[] => {
    if (!isLetter(grapheme)) return []
    // Marks come off one at a time, so that a stressed й is still й and not и.
    const parts = Array.from(lower(grapheme.normalize('NFC'), language).normalize('NFD'))
    for (let length = parts.length; length > 0; length--) {
      const candidate = parts.slice(0, length).join('').normalize('NFC')
      if (letters.includes(candidate)) return [candidate]
    }
    const base = parts[0] ?? ''
    return Array.from(BASES[base] ?? lower(base.normalize('NFKD'), language)).filter((key) =>
      letters.includes(key),
    )
  })

  return {
    tiles: graphemes,
    keysFor,
    isCluster: () => false,
    // In capitals, Straße is written STRASSE.
    spelling: (text) =>
      graphemes(text)
        .flatMap((grapheme) => (/^[ßẞ]/.test(grapheme) ? 'ss' : keysFor(grapheme)))
        .join(''),
  }
}
