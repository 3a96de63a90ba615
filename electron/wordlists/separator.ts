// What stands between a word and its clue, and between one entry and the next.
import { LIST_LIMITS, type Separator } from '../../shared/lists/reading'
import { areRun, firstPart, hasLetter, isShort, RUN_MARK, share, wordCount } from './cells'
import { isMarkedHeading, isTitle, roleOf } from './headings'
import { withoutMarker, WORD_CLASS } from './marks'
import { SAMPLE } from './rows'

type BySeparator<T> = Partial<Record<Separator, T>>
export const DELIMITERS: BySeparator<string> = { tab: '\t', semicolon: ';', comma: ',', pipe: '|' }
export const DASH = /\s(?:--?|[–—]|-+>|→)(?:\s|$)|(?<=[\p{L})])(?:—|[-–]\s(?=\p{L}))/u
const COLON = /(?<!\d):(?!\/)|:(?![\d/])|：/
/** These stand once between a word and its clue, which may hold more of them. */
export const CLUE_MARKS: BySeparator<RegExp> = { dash: DASH, colon: COLON, equals: /=>?/ }
const BEFORE_PROSE = /(?<=[\p{L})] ?)[:=] (?=.)|(?<=^[^ ,;]+)[,;] (?=[^ ,;]+ [^ ,;]+ \p{L})/u.source
const BEFORE_SCRIPT = /(?<=^[a-zA-Z' -]{2,}) (?=[^\P{L}\p{sc=Latin}])/u.source
/** Among single words a clue also begins after a colon or word class, or with a sentence or another script. */
export const LOOSE = new RegExp(`${BEFORE_PROSE}|${BEFORE_SCRIPT}|(?<=${WORD_CLASS.source}) (?=\\p{L})`, 'u')
/** Where items stand side by side: a wide gap, a bullet, or the next number of "1. cat 2. dog". */
export const GAP = /\s{3,}|\s[•·]\s(?=\S)|\s(?=\d{1,3}[.)]\s+\p{L})/u
const MARKS = Object.entries({ tab: /\t/, semicolon: /;/, comma: /,/, pipe: /\|/, ...CLUE_MARKS })
const HTML = /<\/?[a-z][^<>\n]{0,500}>|&#?\w+;/gi
const ANY_MARK = /\t|[^\p{L}\p{M}\p{N}\p{Cf}\s"'’“”()[\]¿¡]{1,20}/gu
const USUAL_MARK = /^([\t,;|:：=&•·–—→、，،]|-+>|=>|\*+|[.!?…]+.?|.?[,;]+)$/

const marksIn = (text: string): string[] => [...new Set(text.match(ANY_MARK))].slice(0, 12)
const topLines = (text: string) => text.slice(0, 100_000).split('\n').filter(hasLetter).slice(0, SAMPLE)

/** The part of the first lines that can hold a separator: no title, marker, quoted text, brackets or "1,000". */
const sampleLines = (text: string): string[] =>
  topLines(text)
    .map((line) => line.slice(0, 2000).replace(HTML, ''))
    .filter((line) => !isMarkedHeading(line) && (/[,;\t]./.test(line) || !isTitle(line)))
    .map((line) => withoutMarker(line).replace(/"[^"]*"|\([^(),\t]*,[^()\t]*\)|(?<=\d),(?=\d{3}\b)/g, 'q'))

/** Whether most lines, runs aside, begin with a word rather than a phrase. */
export function areWords(text: string): boolean {
  const heads = sampleLines(text).map((line) => firstPart(firstPart(line.slice(0, 200), LOOSE), /\s[-–—(]/))
  const singles = heads.filter((head) => !areRun(head.split(RUN_MARK)))
  return singles.length === 0 || share(singles, isShort) > 0.6
}

/** Whether commas are the punctuation of phrases, as in "Easy come, easy go", or of clues. */
function commasArePunctuation(lines: string[]): boolean {
  const lists = lines.filter((line) => line.includes(','))
  if (share(lines, (line) => DASH.test(firstPart(line, ','))) >= 0.25) return true
  // People put a space after a comma; programs do not.
  if (share(lists, (line) => /\D,(\S|\s*$)|\d,[^\s\d]|, q(,|$)/.test(line)) >= 0.5) return false
  const longest = Math.max(...lists.map((line) => line.split(',').length))
  const isWord = (item: string): boolean => wordCount(item) < (longest > 3 ? 3 : 2)
  if (longest > 2 && (lines.length === 1 || share(lines.join().split(','), isWord) > 0.7)) return false
  return lists.length * 2 <= lines.length || share(lines, (line) => wordCount(firstPart(line, ',')) > 1) > 0.5
}

/** Whether this is a mark of the user's own invention, such as `///`, that most lines have between two texts. */
function isCustom(mark: string, lines: string[]): boolean {
  const isPair = ([head = '', tail]: string[]) => hasLetter(head) && hasLetter(tail) && !/[,;|\t]/.test(head)
  const pairs = lines.map((line) => line.split(mark, 2)).filter(isPair)
  // One hyphen or slash is inside a word, unless a sentence follows it.
  const isClue = ([head = '', tail = '']: string[]) =>
    wordCount(tail) > 1 && (mark !== '-' || !head.includes(' '))
  if (USUAL_MARK.test(mark) || (/^[-/_]$/.test(mark) && share(pairs, isClue) <= 0.6)) return false
  return pairs.length * 2 >= lines.length && pairs.length + mark.length > 2
}

/** Quizlet can end each card with a mark, and put them all on one line: "oveja,sheep;vaca,cow;". */
export function detectEnding(text: string): string | undefined {
  const sample = text.trim().slice(0, 4000).replace(HTML, '')
  const lines = topLines(sample)
  const marks = marksIn(sample).filter((mark) => !/^([.!?…*•&]+|\/)$/.test(mark))
  function separates(outer: string, inner: string): boolean {
    const cards = sample.split(outer).filter(hasLetter)
    const isCard = (card = '') => hasLetter(card.split(inner)[1]) && wordCount(firstPart(card, inner)) < 6
    if (inner.includes(outer) || !isCard(cards[0]) || share(cards, isCard) < 0.75) return false
    if (outer === ',') return !lines[1] && cards.length > 1 && (inner !== '-' || / - .* - /.test(sample))
    if (lines.length > 1 && lines.slice(0, -1).every((line) => line.endsWith(outer))) return true
    return cards.length > lines.length && share(lines, (line) => isCard(line.split(outer)[1])) >= 0.5
  }
  const outers = sample[0] === '"' ? [] : [...marks.filter((mark) => !/^[-:,\t]$/.test(mark)), ',']
  return outers.find((outer) => marks.some((inner) => separates(outer, inner)))
}

/** The name of a separator, or the mark itself if it has none. */
export function detectSeparator(text: string): string {
  for (const line of topLines(text).slice(0, 12))
    for (const [name, mark] of line.length < 2000 && !areRun(line.split(', ')) ? MARKS : []) {
      const roles = line.split(mark).flatMap((cell) => roleOf(cell) ?? [])
      if (roles.includes('text') && roles.length > 1) return name
    }
  const lines = sampleLines(text)
  const fits = MARKS.flatMap(([name, mark]) => {
    // A tab at the end of each line says nothing when another mark stands inside them.
    const places = lines.map((line) => line.trim().search(mark)).filter((at) => at >= 0)
    const coverage = places.length / lines.length
    const isRare = coverage < 0.5 && name !== 'tab' && (name !== 'semicolon' || lines.join().includes('; '))
    if (places.length === 0 || (name === 'comma' ? commasArePunctuation(lines) : isRare)) return []
    return { name, coverage, place: places.reduce((sum, at) => sum + at) / places.length }
  })
  if (fits[0]?.name === 'tab' && fits[0].coverage > 0.3) return 'tab'
  const custom = marksIn(lines.slice(0, 9).join(' ')).find((mark) => isCustom(mark, lines))
  // Of two marks on as many lines, the later one belongs to the clue.
  const best = custom ?? fits.sort((a, b) => b.coverage - a.coverage || a.place - b.place)[0]?.name
  if (best) return best

  const isRun = !lines[1] && Number(lines[0]?.length) > LIST_LIMITS.textLength && !/[.,!?]/.test(text)
  if (isRun || share(lines, (line) => GAP.test(line.trim())) > 0.5) return 'space'
  if (DASH.test(lines.join('\n')) || (lines.length > SAMPLE / 2 && /\p{L} [-–—] /u.test(text))) return 'dash'
  const isLoose = (line: string): boolean => LOOSE.test(line.slice(0, 200)) || areRun(line.split(RUN_MARK))
  return areWords(text) && lines.some(isLoose) ? 'mixed' : 'line'
}
