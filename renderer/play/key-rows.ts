import type { KeyLayout } from '../../shared/choices'
import { BUILT_IN, isBuiltIn } from '../../shared/language/languages'

// Fifteen keys of 44 px and their gaps fill the smallest window.
const MOST_IN_ROW = 15

function alphabetRows(letters: readonly string[]): string[][] {
  const rows = Math.ceil(letters.length / MOST_IN_ROW)
  const perRow = Math.ceil(letters.length / rows)
  return Array.from({ length: rows }, (_, row) => letters.slice(row * perRow, (row + 1) * perRow))
}

/** Every letter, in rows. An alphabet that no keyboard here covers stays in its own order. */
export function keyRows(letters: readonly string[], language: string, layout: KeyLayout): string[][] {
  const rows = BUILT_IN[isBuiltIn(language) ? language : 'en'].keyboard.map((row) =>
    row.split('').filter((letter) => letters.includes(letter)),
  )
  const covers = rows.flat().length === letters.length
  return layout === 'keyboard' && covers ? rows.filter((row) => row.length > 0) : alphabetRows(letters)
}
