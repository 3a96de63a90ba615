import type { KeyLayout } from '../../shared/choices'

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']

const KEYBOARDS: Record<string, string[]> = {
  es: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
  fr: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  de: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß'],
  pl: ['qwertyuiopóę', 'asdfghjklłąś', 'zxcvbnmńćżź'],
  ru: ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбюё'],
  tr: ['qwertyuıopğü', 'asdfghjklşi', 'zxcvbnmöç'],
  el: ['ερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'],
}

// Fifteen keys of 44 px and their gaps fill the smallest window.
const MOST_IN_ROW = 15

function alphabetRows(letters: readonly string[]): string[][] {
  const rows = Math.ceil(letters.length / MOST_IN_ROW)
  const perRow = Math.ceil(letters.length / rows)
  return Array.from({ length: rows }, (_, row) => letters.slice(row * perRow, (row + 1) * perRow))
}

/** Every letter, in rows. An alphabet that no keyboard here covers stays in its own order. */
export function keyRows(letters: readonly string[], language: string, layout: KeyLayout): string[][] {
  const rows = (KEYBOARDS[language] ?? QWERTY).map((row) =>
    row.split('').filter((letter) => letters.includes(letter)),
  )
  const covers = rows.flat().length === letters.length
  return layout === 'keyboard' && covers ? rows.filter((row) => row.length > 0) : alphabetRows(letters)
}
