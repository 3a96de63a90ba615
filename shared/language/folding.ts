// What both versions of the letter rules share. Stored rounds replay by it, so none of it may change.

/** Letters that Unicode does not take apart into a base and a mark. */
export const BASES: Record<string, string> = {
  ß: 's',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  œ: 'oe',
  æ: 'ae',
}

export const lower = (text: string, language: string): string =>
  text.toLocaleLowerCase(language).replaceAll('ς', 'σ').normalize('NFC')

/** A list asks about the same few letters many times. */
export function remembering<T>(find: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>()
  return (text) => {
    let found = known.get(text)
    if (found === undefined) known.set(text, (found = find(text)))
    return found
  }
}
