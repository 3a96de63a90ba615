// Quizlet can end each card with a mark, and put them all on one line: "oveja,sheep;vaca,cow;".
import { share } from '../cells/sample'
import { firstPart, hasLetter, wordCount } from '../cells/text'
import { firstLines, marksIn, TAG_OR_ENTITY } from './first-lines'

const PUNCTUATION_OF_TEXT = /^([.!?…*•&]+|\/)$/
const TWO_DASHES = / - .* - /
/** These stand inside cards. The comma can also end them, but is tried last. */
const INNER_MARKS = ['-', ':', ',', '\t']

/** Whether `end` cuts the sample into cards, each of which has `inner` after its term. */
function endsCards(sample: string, lines: string[], end: string, inner: string): boolean {
  const isCard = (card = ''): boolean =>
    hasLetter(card.split(inner)[1]) && wordCount(firstPart(card, inner)) < 6
  const cards = sample.split(end).filter(hasLetter)
  if (inner.includes(end) || !isCard(cards[0]) || share(cards, isCard) < 0.75) return false
  if (end === ',') return lines.length < 2 && cards.length > 1 && (inner !== '-' || TWO_DASHES.test(sample))

  const endsEveryLine = lines.length > 1 && lines.slice(0, -1).every((line) => line.endsWith(end))
  const hasSecondCard = (line: string): boolean => isCard(line.split(end)[1])
  return endsEveryLine || (cards.length > lines.length && share(lines, hasSecondCard) >= 0.5)
}

export function detectCardEnd(text: string): string | undefined {
  const sample = text.trim().slice(0, 4000).replace(TAG_OR_ENTITY, '')
  if (sample.startsWith('"')) return undefined
  const lines = firstLines(sample)
  const marks = marksIn(sample).filter((mark) => !PUNCTUATION_OF_TEXT.test(mark))
  const ends = [...marks.filter((mark) => !INNER_MARKS.includes(mark)), ',']
  return ends.find((end) => marks.some((inner) => endsCards(sample, lines, end, inner)))
}
