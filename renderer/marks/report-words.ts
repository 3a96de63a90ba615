// As many of a report's words as one sheet of paper holds beside its marks. Room is in characters.
import type { ReportWord } from '../../shared/marks/pages'
import { typedText } from '../../shared/practice/standing'

const ROOM = 3300
const ROOM_OF_A_ROW = 100
/** With very many lists the report takes a second sheet sooner than say nothing of the words. */
const LEAST_ROOM = 600
/** The most that each part may take of what is left, in the order of the parts. */
const SHARES = [
  ['practise', 0.55],
  ['learned', 0.8],
  ['right', 1],
] as const
const GAP = 3
/** That of "Typed: ". */
const LABEL = 7
const MOST_SPELLINGS = 3

/** What was typed stands under its word, on a line of its own. */
const roomFor = (text: string, typed: string): number =>
  typed ? 2 * (Math.max(text.length, typed.length + LABEL) + GAP) : text.length + GAP

export function wordsThatFit(words: readonly ReportWord[], rowsOfMarks: number) {
  let left = Math.max(LEAST_ROOM, ROOM - rowsOfMarks * ROOM_OF_A_ROW)
  return SHARES.flatMap(([state, share]) => {
    const all = words.filter((word) => word.state === state)
    const least = left * (1 - share)
    const shown: { text: string; language: string; typed: string }[] = []
    for (const { text, language, typed: spellings } of all) {
      const typed = state === 'practise' ? typedText({ typed: spellings.slice(0, MOST_SPELLINGS) }) : ''
      if (left - roomFor(text, typed) < least) break
      left -= roomFor(text, typed)
      shown.push({ text, language, typed })
    }
    return all.length > 0 ? { state, count: all.length, shown } : []
  })
}
