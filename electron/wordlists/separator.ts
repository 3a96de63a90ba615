import { LIST_LIMITS, type Separator } from '../../shared/lists/reading'
import { isMarkedHeading, roleOf, soundsLikeTitle } from './headings'
import { withoutMarker } from './markers'
import { Doubts } from './remarks'
import { hasLetter, isFilled, SAMPLE_ROWS, share, wordCount } from './rows'
import { CLUE_MARKS, hasGap, splitText } from './split'

const MARKS = {
  tab: /\t/,
  semicolon: /;/,
  comma: /,/,
  pipe: /\|/,
  ...CLUE_MARKS,
} as Record<Separator, RegExp>
const CANDIDATES = Object.keys(MARKS) as Separator[]
const SAMPLE_LINE_LENGTH = 2000
const HEADER_LINES = 12

function sampleLines(text: string): string[] {
  const lines: string[] = []
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    if (hasLetter(line) && lines.push(line.slice(0, SAMPLE_LINE_LENGTH)) >= SAMPLE_ROWS) break
  }
  return lines
}

function isHeaderWith(line: string, separator: Separator): boolean {
  const cells = splitText(line, separator, new Doubts())[0]?.cells ?? []
  const roles = cells.slice(0, 20).map(roleOf)
  return roles.includes('text') && roles.filter(Boolean).length > 1
}

/** The part of a line that can hold a separator: no marker, "Week 3:" label, quoted text or "1,000". */
function bare(line: string, isOnlyLine: boolean): string {
  const label = /^[^:,;\t]*:/.exec(line)?.[0] ?? ''
  const items = line.slice(label.length).split(',')
  const labelsRun = isOnlyLine && items.length > 2 && items.every((item) => wordCount(item) < 3)
  const body = labelsRun || soundsLikeTitle(label) ? line.slice(label.length) : line
  return withoutMarker(body)
    .replace(/"[^"]*"/g, 'q')
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
}

/** Whether commas are the punctuation of phrases, as in "Easy come, easy go". */
function commasArePunctuation(lines: string[]): boolean {
  const withComma = lines.filter((line) => line.includes(','))
  // People put a space after a comma; programs do not.
  if (share(withComma, (line) => /\D,(\S|\s*$)|\d,[^\s\d]|, q(,|$)/.test(line)) >= 0.5) return false
  const items = lines.flatMap((line) => line.split(',')).filter(hasLetter)
  const isRun = withComma.some((line) => line.split(',').filter(hasLetter).length > 2)
  if (isRun && (lines.length === 1 || share(items, (item) => wordCount(item) === 1) > 0.7)) return false
  if (withComma.length * 2 <= lines.length) return true
  return share(lines, (line) => wordCount(line.split(',')[0] ?? '') > 1) > 0.5
}

export function detectSeparator(text: string): Separator {
  const sample = sampleLines(text)
  for (const line of sample.slice(0, HEADER_LINES)) {
    const separator = CANDIDATES.find((candidate) => isHeaderWith(line, candidate))
    if (separator) return separator
  }

  const isTitle = (line: string): boolean =>
    isMarkedHeading(line) || (soundsLikeTitle(line) && !/[:,;\t]./.test(line))
  const lines = sample.filter((line) => !isTitle(line)).map((line) => bare(line, sample.length === 1))
  const fits = CANDIDATES.map((separator) => {
    const places = lines.map((line) => line.search(MARKS[separator])).filter((place) => place >= 0)
    const place = places.reduce((sum, at) => sum + at, 0) / places.length
    return { separator, coverage: places.length / lines.length, place: separator === 'tab' ? -1 : place }
  }).filter(({ separator, coverage }) => {
    if (!(coverage > 0)) return false
    if (separator === 'tab') return lines.some((line) => line.trim().includes('\t')) || coverage >= 0.5
    if (separator === 'comma') return !commasArePunctuation(lines)
    return coverage >= 0.5 || (separator === 'semicolon' && !lines.some((line) => line.includes('; ')))
  })
  // A tab at the end of each line says nothing when another mark stands inside them.
  const isPadding = !lines.some((line) => line.trim().includes('\t'))
  const [best] = fits
    .filter(({ separator }) => separator !== 'tab' || !isPadding || fits.length === 1)
    // Of two marks on as many lines, the later one belongs to the clue.
    .sort((a, b) => b.coverage - a.coverage || a.place - b.place)
  if (best) return best.separator

  const [only = ''] = lines
  const isRunOfWords = lines.length === 1 && only.length > LIST_LIMITS.textLength && !/[.,!?]/.test(only)
  return isRunOfWords || share(lines, hasGap) > 0.5 ? 'space' : 'line'
}

/** The mark at which a line that was kept whole might have been meant to split. */
export function possibleSplit(line: string, isOnlyLine: boolean): string | undefined {
  const body = withoutMarker(line.slice(0, SAMPLE_LINE_LENGTH)).trim()
  const mark = /[,;|=\t]|:(?=\s)|\s[-–—]\s/.exec(body)
  if (mark && isFilled(body.slice(mark.index + 1))) return mark[0].trim() || '⇥'
  return isOnlyLine && wordCount(body) > 2 ? ' ' : undefined
}
