// The numbers and bullets that stand before the items of a list.
import { SAMPLE, share } from './sample'

const BULLET = /^(?:[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑★\uf0a7\uf0b7]\s*|[-*+–—]\s+(?:\[[ xX]\]\s+)?)/
/** "1.", "(2)", "3 -", "#4" or "e)". */
const NUMBER =
  /^(?:\(?\d{1,6}(?:\.?\)|[.、](?!\d))\s*|\d{1,6}\s?[-–:]\s+|#\d{1,6}\s+|\(?\p{Ll}\)\s+|[A-Z]\)\s+)/u
// These also begin real entries ("101 Dalmatians", "E. coli", "-ing"), so the whole list must agree.
const BARE_NUMBER = /^(\d{1,6})[\s-]+(?=\D)/
const LETTER_AND_DOT = /^([a-z])\.\s+/i
const BULLET_WITHOUT_SPACE = /^[-*](?=\p{L}[^*]*$)/u

export const withoutMarker = (text: string): string =>
  text.trimStart().replace(BULLET, '').replace(NUMBER, '')

/** Whether most texts have a marker that is one more than the last. In radix 36, letters count too. */
function countsUp(texts: string[], marker: RegExp, radix: number): boolean {
  const values = texts.slice(0, SAMPLE).map((text) => parseInt(marker.exec(text)?.[1] ?? '', radix))
  const steps = values.slice(1).map((value, before) => value - Number(values[before]))
  return share(steps, (step) => step === 1) > 0.6
}

/** The marker that this list has, apart from plain bullets. */
function markerOf(texts: string[]): RegExp | undefined {
  const numbered = texts.filter((text) => NUMBER.test(text)).length
  // One among many is part of its entry: "1. FC Köln".
  if (numbered > 1 || numbered * 2 >= texts.length) return NUMBER
  if (countsUp(texts, BARE_NUMBER, 10)) return BARE_NUMBER
  if (countsUp(texts, LETTER_AND_DOT, 36)) return LETTER_AND_DOT
  if (texts.every((text) => BULLET_WITHOUT_SPACE.test(text))) return BULLET_WITHOUT_SPACE
  return undefined
}

/** A function that takes this list's numbers or bullets off an entry. */
export function markerRemover(texts: string[]): (text: string) => string {
  const marker = markerOf(texts.map((text) => text.trim()).filter(Boolean))
  return (text) => {
    const unbulleted = text.trim().replace(BULLET, '')
    const bare = marker ? unbulleted.replace(marker, '') : unbulleted
    // A bare "12." keeps its marker, so that the skipped line can be recognised.
    return bare || text
  }
}
