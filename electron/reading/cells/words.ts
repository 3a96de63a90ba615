// Cells are compared with known wordings by their words alone.
import { searchable } from '../../../shared/language/text'

const WORD_OUTSIDE_BRACKETS = /(?<!\([^)]*)[\p{L}\p{N}]+/gu

/** The words and numbers of a cell, without case, accents or what stands in brackets. */
export const wordsOf = (cell: string): string[] => searchable(cell).match(WORD_OUTSIDE_BRACKETS) ?? []

/** The items of some lines, each of which lists them with commas. A line is a language or a kind. */
export function setOf(...lines: string[]): ReadonlySet<string> {
  return new Set(lines.flatMap((line) => line.split(', ')))
}
