const BULLET = /^(?:[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑★\uf0a7\uf0b7]\s*|[-*+–—]\s+(?:\[[ xX]\]\s+)?)/
const NUMBER =
  /^(?:\(?\d{1,6}(?:\.?\)|\.(?!\d))\s*|\d{1,6}\s?[-–:]\s+|#\d{1,6}\s+|\(?\p{Ll}\)\s+|[A-Z]\)\s+)/u
// These also begin real entries ("101 Dalmatians", "E. coli", "-ing"), so the whole list must agree.
const BARE_NUMBER = /^(\d{1,6})[\s-]+(?=\D)/
const LETTER = /^([a-z])\.\s+/i
const TIGHT_BULLET = /^[-*](?=\p{L}[^*]*$)/u

export const withoutMarker = (text: string): string =>
  text.trimStart().replace(BULLET, '').replace(NUMBER, '')

export const hasMarker = (text: string): boolean =>
  BULLET.test(text.trimStart()) || NUMBER.test(text.trimStart())

function countsUp(texts: string[], pattern: RegExp, value: (label: string) => number): boolean {
  const values = texts.map((text) => value(pattern.exec(text)?.[1] ?? '-'))
  const steps = values.filter((current, index) => current - 1 === values[index - 1]).length
  return steps > 0 && steps >= (texts.length - 1) * 0.7
}

/** A function that takes this list's numbers or bullets off an entry. */
export function markerRemover(sample: string[]): (text: string) => string {
  const texts = sample.map((text) => text.trim()).filter(Boolean)
  const numbered = texts.filter((text) => NUMBER.test(text)).length
  const patterns = [BULLET]
  // One among many is part of its entry: "1. FC Köln".
  if (numbered > 1 || numbered * 2 >= texts.length) patterns.push(NUMBER)
  else if (countsUp(texts, BARE_NUMBER, Number)) patterns.push(BARE_NUMBER)
  else if (countsUp(texts, LETTER, (letter) => parseInt(letter, 36))) patterns.push(LETTER)
  else if (texts.every((text) => TIGHT_BULLET.test(text))) patterns.push(TIGHT_BULLET)
  // A bare "12." keeps its marker, so that the skipped line can be recognised.
  return (text) => patterns.reduce((rest, pattern) => rest.replace(pattern, ''), text.trim()) || text
}
