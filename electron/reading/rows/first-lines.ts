// The start of a text, from which its separators are guessed.
import { withoutMarker } from '../cells/markers'
import { SAMPLE, share } from '../cells/sample'
import { ANY_COMMA, areRun, firstPart, hasLetter, isShort } from '../cells/text'
import { isMarkedHeading, isTitle } from '../cells/titles'
import { LOOSE_CLUE_MARK } from './separators'

export const TAG_OR_ENTITY = /<\/?[a-z][^<>\n]{0,500}>|&#?\w+;/gi
const TAB_OR_PUNCTUATION = /\t|[^\p{L}\p{M}\p{N}\p{Cf}\s"'’“”()[\]¿¡]{1,20}/gu
const DELIMITER_INSIDE = /[,;\t]./
/** Quoted text, brackets with a comma in them, and the comma of "1,000". */
const HOLDS_NO_SEPARATOR = /"[^"]*"|\([^(),\t]*,[^()\t]*\)|(?<=\d),(?=\d{3}\b)/g
const BEFORE_DASH_OR_BRACKET = /\s[-–—(]/

/** The first few that differ. */
export const marksIn = (text: string): string[] => [...new Set(text.match(TAB_OR_PUNCTUATION))].slice(0, 12)

export function firstLines(text: string): string[] {
  return text.slice(0, 100_000).split('\n').filter(hasLetter).slice(0, SAMPLE)
}

/** The first lines without titles and markers, and with a "q" for each part that can hold no separator. */
export function sampleLines(text: string): string[] {
  return firstLines(text)
    .map((line) => line.slice(0, 2000).replace(TAG_OR_ENTITY, ''))
    .filter((line) => !isMarkedHeading(line) && (DELIMITER_INSIDE.test(line) || !isTitle(line)))
    .map((line) => withoutMarker(line).replace(HOLDS_NO_SEPARATOR, 'q'))
}

/** Whether most lines, runs aside, begin with a word rather than a phrase. */
export function beginWithWords(text: string): boolean {
  const heads = sampleLines(text)
    .map((line) => firstPart(line.slice(0, 200), LOOSE_CLUE_MARK))
    .map((head) => firstPart(head, BEFORE_DASH_OR_BRACKET))
    .filter((head) => !areRun(head.split(ANY_COMMA)))
  return heads.length === 0 || share(heads, isShort) > 0.6
}
