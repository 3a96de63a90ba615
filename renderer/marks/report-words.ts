// As many of a report's words as one sheet of paper holds beside its marks. Room is in characters.
import type { ReportWord } from '../../shared/marks/pages'
import { typedText } from '../../shared/practice/standing'

const ROOM = 3300
const ROOM_OF_A_ROW = 100
/** With very many lists the report takes a second sheet sooner than say nothing of the words. */
const LEAST_ROOM = 600
/** What each part may take of what is left if the later ones need the rest, in the order of the parts. */
const SHARES = [
  ['practise', 0.7],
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

function asShown({ text, language, state, typed }: ReportWord) {
  const spellings = state === 'practise' ? typedText({ typed: typed.slice(0, MOST_SPELLINGS) }) : ''
  return { text, language, state, typed: spellings, room: roomFor(text, spellings) }
}

export function wordsThatFit(words: readonly ReportWord[], rowsOfMarks: number) {
  let left = Math.max(LEAST_ROOM, ROOM - rowsOfMarks * ROOM_OF_A_ROW)
  let later = words.map(asShown)
  return SHARES.flatMap(([state, share]) => {
    const all = later.filter((word) => word.state === state)
    later = later.filter((word) => word.state !== state)
    const reserved = Math.min(
      left * (1 - share),
      later.reduce((sum, { room }) => sum + room, 0),
    )
    const shown: typeof all = []
    for (const word of all) {
      if (left - word.room < reserved) break
      left -= word.room
      shown.push(word)
    }
    return all.length > 0 ? { state, count: all.length, shown } : []
  })
}
