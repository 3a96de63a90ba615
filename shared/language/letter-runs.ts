/** The words of a text in lower case, as the spelling profiles count them. Romanian is typed with either hook. */
export const wordsOf = (text: string): string[] =>
  text
    .replaceAll('İ', 'i')
    .toLowerCase()
    .normalize('NFC')
    .replaceAll('ș', 'ş')
    .replaceAll('ț', 'ţ')
    .match(/\p{L}[\p{L}\p{M}]*/gu) ?? []

/** Each run of `length` characters in a word. A space stands for either end. */
export function runsOf(word: string, length: number): string[] {
  const padded = length > 1 ? ` ${word} ` : word
  return Array.from({ length: padded.length - length + 1 }, (_, at) => padded.slice(at, at + length))
}
