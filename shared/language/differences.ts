// Marking where a wrong spelling differs from its word. No replay depends on this.
import { acceptedForms } from './accepted-forms'
import { align, editsBetween } from './edits'
import { withoutReadingMarks } from './reading-marks'
import { unitsOf } from './spelling'
import { graphemes } from './text'

/** A stretch of a spelling. One that differs and has no text is a place where something is missing. */
export interface Stretch {
  text: string
  differs: boolean
}

/** Every form is a table of edits to fill, and no real entry has more. */
const MOST_COMPARED = 12

/**
 * Both spellings in stretches, with those marked in which they differ. Under rules that are `forgiving`, the
 * word is the entry's nearest accepted form, and reading marks are no difference.
 */
export function compareSpellings(typed: string, entry: string, language: string, forgiving = false) {
  const units = (text: string): string[] =>
    unitsOf(text, language).map((unit) => (forgiving ? withoutReadingMarks(unit) : unit))
  const forms = forgiving ? new Set([...acceptedForms(entry).slice(0, MOST_COMPARED), entry]) : [entry]
  const { word } = [...forms]
    .map((form) => ({ word: form, edits: editsBetween(units(typed), units(form)) }))
    .reduce((nearest, one) => (one.edits < nearest.edits ? one : nearest))

  const path = align(units(typed), units(word))
  function stretchesOf(text: string, side: 0 | 1): Stretch[] {
    const rest = graphemes(text)
    const stretches: Stretch[] = []
    for (const { take, differs } of path) {
      const piece = rest.splice(0, take[side]).join('')
      const last = stretches.at(-1)
      if (last?.differs === differs) last.text += piece
      else stretches.push({ text: piece, differs })
    }
    return stretches
  }
  return { typed: stretchesOf(typed, 0), word: stretchesOf(word, 1).filter(({ text }) => text !== '') }
}
