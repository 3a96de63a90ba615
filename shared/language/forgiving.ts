// How rules 4 and 5 judge a spelling. Stored rounds replay through `isAccepted`, so its answers never change.
import { acceptedForms } from './accepted-forms'
import { takesReadingMarks, withoutReadingMarks } from './reading-marks'
import { sameSpelling } from './spelling'

const bare = (text: string): string => withoutReadingMarks(text).replace(/ ?\/ ?/g, '/')

/** Whether `isAccepted` may take an answer for this entry that `sameSpelling` does not. */
export const needsForgiving = (entry: string): boolean =>
  takesReadingMarks(entry) || acceptedForms(entry).some((form) => form !== entry)

/** The entry as it is written is right too. */
export const isAccepted = (typed: string, entry: string, language: string): boolean =>
  sameSpelling(typed, entry, language) ||
  (needsForgiving(entry) &&
    [entry, ...acceptedForms(entry)].some((form) => sameSpelling(bare(typed), bare(form), language)))
