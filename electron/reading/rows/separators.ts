// What can stand between a word and its clue.
import type { Separator } from '../../../shared/lists/reading'
import { WORD_CLASS } from '../cells/word-classes'

type BySeparator<T> = Partial<Record<Separator, T>>

/** These follow the rules of CSV. */
export const DELIMITERS: BySeparator<string> = { tab: '\t', semicolon: ';', comma: ',', pipe: '|' }

/** A dash or an arrow, but no hyphen inside a word. */
export const DASH = /\s(?:--?|[–—]|-+>|→)(?:\s|$)|(?<=[\p{L})])(?:—|[-–]\s(?=\p{L}))/u
/** Not that of a time or a web address. */
const COLON = /(?<!\d):(?!\/)|:(?![\d/])|：/
const EQUALS = /=>?/

/** These stand once between a word and its clue, which may hold more of them. */
export const CLUE_MARKS: BySeparator<RegExp> = { dash: DASH, colon: COLON, equals: EQUALS }

const MARK_BEFORE_PROSE = /(?<=[\p{L})] ?)[:=] (?=.)|(?<=^[^ ,;]+)[,;] (?=[^ ,;]+ [^ ,;]+ \p{L})/u
const SPACE_BEFORE_OTHER_SCRIPT = /(?<=^[a-zA-Z' -]{2,}) (?=[^\P{L}\p{sc=Latin}])/u
const SPACE_AFTER_WORD_CLASS = new RegExp(`(?<=${WORD_CLASS.source}) (?=\\p{L})`, 'u')

/** Among single words, a clue begins at any of these too. */
export const LOOSE_CLUE_MARK = new RegExp(
  [MARK_BEFORE_PROSE, SPACE_BEFORE_OTHER_SCRIPT, SPACE_AFTER_WORD_CLASS]
    .map(({ source }) => source)
    .join('|'),
  'u',
)

/** Where items stand side by side: a wide gap, a bullet, or the next number of "1. cat 2. dog". */
export const GAP = /\s{3,}|\s[•·]\s(?=\S)|\s(?=\d{1,3}[.)]\s+\p{L})/u
