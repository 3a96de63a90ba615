// What stands between a word and its clue, and between one entry and the next.
import { LIST_LIMITS, type Separator } from '../../shared/lists/reading'
import { areRun, hasLetter, isShort, RUN_MARK, share, wordCount } from './cells'
import { readCsv } from './csv'
import { isMarkedHeading, roleOf, soundsLikeTitle } from './headings'
import { withoutMarker, WORD_CLASS } from './marks'
import { SAMPLE } from './rows'

type BySeparator<T> = Partial<Record<Separator, T>>
export const DELIMITERS: BySeparator<string> = { tab: '\t', semicolon: ';', comma: ',', pipe: '|' }
export const DASH = /\s(?:--?|[–—]|-+>|→)(?:\s|$)|(?<=[\p{L})])(?:—|[-–]\s(?=\p{L}))/u
/** These stand once between a word and its clue, which may hold more of them. */
export const CLUE_MARKS: BySeparator<RegExp> = {
  dash: DASH,
  colon: /(?<!\d):(?!\/)|:(?![\d/])|：/,
  equals: /=>?/,
}
/** Among single words these also begin a clue: a colon, a comma before a sentence, a word class, another script. */
export const LOOSE_MARK = new RegExp(
  `(?<=[\\p{L})] ?)[:=] (?=.)|(?<=^[^ ,;]+)[,;] (?=[^ ,;]+ [^ ,;]+ \\p{L})|(?<=${WORD_CLASS.source}) (?=\\p{L})|(?<=^[a-zA-Z' -]{2,}) (?=[^\\P{L}\\p{sc=Latin}])`,
  'u',
)
/** Where items stand side by side: a wide gap, a bullet, or the next number of "1. cat 2. dog". */
export const GAP = /\s{3,}|\s[•·]\s(?=\S)|\s(?=\d{1,3}[.)]\s+\p{L})/u
const MARKS = Object.entries({ tab: /\t/, semicolon: /;/, comma: /,/, pipe: /\|/, ...CLUE_MARKS })
const HTML = /<\/?[a-z][^<>\n]*>|&#?\w+;/gi
const ANY_MARK = /\t|[^\p{L}\p{M}\p{N}\p{Cf}\s"'’“”()[\]¿¡]{1,20}/gu

/** The part of the first lines that can hold a separator: no title, marker, quoted text, brackets or "1,000". */
export const sampleLines = (text: string): string[] =>
  Array.from(text.slice(0, 100_000).match(/.*\S.*|$/g) ?? [], (line) => line.slice(0, 2000).replace(HTML, ''))
    .filter(hasLetter)
    .slice(0, SAMPLE)
    .filter((line) => !isMarkedHeading(line) && (/[,;\t]./.test(line) || !soundsLikeTitle(line)))
    .map((line) => withoutMarker(line).replace(/"[^"]*"|\([^()\t]*,[^()\t]*\)|(?<=\d),(?=\d{3}\b)/g, 'q'))

/** Whether most lines, or items of a long run, begin with a word rather than a phrase. */
export function areWords(lines: string[]): boolean {
  const items = lines.flatMap((line) => (line.split(RUN_MARK).length > 3 ? line.split(RUN_MARK) : line))
  return (
    share(items, (item) =>
      isShort(
        item
          .slice(0, 200)
          .split(LOOSE_MARK)[0]
          ?.split(/\s[-–—(]/)[0] ?? '',
      ),
    ) > 0.6
  )
}

/** Whether commas are the punctuation of phrases, as in "Easy come, easy go", or of clues. */
function commasArePunctuation(lines: string[]): boolean {
  const lists = lines.filter((line) => line.includes(','))
  if (share(lines, (line) => DASH.test(line.split(',')[0] ?? '')) >= 0.25) return true
  // People put a space after a comma; programs do not.
  if (share(lists, (line) => /\D,(\S|\s*$)|\d,[^\s\d]|, q(,|$)/.test(line)) >= 0.5) return false
  const longest = Math.max(...lists.map((line) => line.split(',').length))
  const isWord = (item: string): boolean => wordCount(item) < (longest > 3 ? 3 : 2)
  if (longest > 2 && (lines.length === 1 || share(lines.join().split(','), isWord) > 0.7)) return false
  return lists.length * 2 <= lines.length || share(lines, (line) => /^[^,]*\p{L} +\p{L}/u.test(line)) > 0.5
}

/** Whether this is a mark of the user's own invention, such as `///`, that most lines have between two texts. */
function isCustom(mark: string, lines: string[]): boolean {
  if (/^([\t,;|:：=&•·–—→、，،]|-+>|=>|--|\*+|[.!?…]+.?|.?[,;]+)$/.test(mark)) return false
  const pairs = lines
    .map((line) => line.split(mark))
    .filter(([head, tail]) => hasLetter(head) && hasLetter(tail))
  // One hyphen or slash is inside a word, unless a sentence follows it.
  const isClue = ([head = '', tail = '']: string[]) =>
    wordCount(tail) > 1 && /^[^\s,;]+( (?<!-))?$/.test(head + (mark === '-' ? '-' : ''))
  return (
    pairs.length * 2 >= lines.length &&
    pairs.length + mark.length > 2 &&
    (!/^[-/_]$/.test(mark) || share(pairs, isClue) > 0.6)
  )
}

/** Quizlet can end each card with a mark, and put them all on one line: "oveja,sheep;vaca,cow;". */
export function detectRowSeparator(text: string): string | undefined {
  const sample = text.trim().slice(0, 4000).replace(HTML, '')
  const lines = sample.split('\n').filter(hasLetter)
  const marks = [...new Set(sample.match(ANY_MARK))]
    .filter((mark) => !/^([.!?…*•&]+|\/)$/.test(mark))
    .slice(0, 8)
  function separates(outer: string, inner: string): boolean {
    const cards = sample.split(outer).filter(hasLetter)
    const isCard = (card = '') => hasLetter(card.split(inner)[1]) && wordCount(card.split(inner)[0] ?? '') < 6
    const ends = outer !== ',' && lines.length > 1 && lines.slice(0, -1).every((line) => line.endsWith(outer))
    const packs =
      cards.length > lines.length &&
      share(lines, (line) => line.split(outer).filter(isCard).length > 1) >= 0.5
    const isSure = outer === ',' ? inner !== '-' && lines.length === 1 : !/^[-:\t]$/.test(outer)
    return (
      isSure && !inner.includes(outer) && (ends || packs) && isCard(cards[0]) && share(cards, isCard) >= 0.75
    )
  }
  return sample.startsWith('"')
    ? undefined
    : [...marks.filter((mark) => mark !== ','), ','].find((outer) =>
        marks.some((inner) => separates(outer, inner)),
      )
}

/** The name of a separator, or the mark itself if it has none. */
export function detectSeparator(text: string): string {
  const lines = sampleLines(text)
  for (const line of text.trimStart().split('\n', 12))
    for (const [name, mark] of line.length < 2000 && !areRun(line.split(', ')) ? MARKS : []) {
      const roles = (readCsv(line.replace(new RegExp(mark, 'gu'), '\t'), '\t')[0]?.cells ?? []).map(roleOf)
      if (roles.includes('text') && roles.filter(Boolean).length > 1) return name
    }
  // A tab at the end of each line says nothing when another mark stands inside them.
  const tabs = share(lines, (line) => line.trim().includes('\t'))
  const custom = [...new Set(lines.slice(0, 9).join(' ').match(ANY_MARK))].find((mark) =>
    isCustom(mark, lines),
  )
  const fits = MARKS.map(([name, mark]) => {
    const places = lines.map((line) => line.search(mark)).filter((place) => place >= 0)
    const place = places.reduce((sum, at) => sum + at, 0) / places.length
    return { name, coverage: name === 'tab' ? tabs : places.length / lines.length, place }
  }).filter(({ name, coverage }) => {
    if (name === 'comma') return coverage > 0 && !commasArePunctuation(lines)
    return (
      coverage >= 0.5 ||
      (coverage > 0 && (name === 'tab' || (name === 'semicolon' && !/; /.test(lines.join()))))
    )
  })
  // Of two marks on as many lines, the later one belongs to the clue.
  const [best] = fits.sort((a, b) => b.coverage - a.coverage || a.place - b.place)
  const isEarliest = (mark: string) => share(lines, (line) => /[,;|\t]/.test(line.split(mark)[0] ?? '')) < 0.5
  if (tabs > 0.3) return 'tab'
  if (custom && isEarliest(custom)) return custom
  if (best) return best.name

  const isRun =
    lines.length === 1 && Number(lines[0]?.length) > LIST_LIMITS.textLength && !/[.,!?]/.test(text)
  if (isRun || share(lines, (line) => GAP.test(line.trim())) > 0.5) return 'space'
  if (lines.some((line) => DASH.test(line)) || (lines.length > SAMPLE / 2 && /\p{L} [-–—] /u.test(text)))
    return 'dash'
  const isLoose = (line: string): boolean =>
    LOOSE_MARK.test(line.slice(0, 200)) || areRun(line.split(RUN_MARK))
  return areWords(lines) && lines.some(isLoose) ? 'mixed' : 'line'
}
