import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { type Encoding, ENCODINGS, LIST_LIMITS } from '../../../shared/lists/reading'
import { unreadable } from './refusals'
import { type Doubts, excerpt } from './remarks'

/** These are left to the preview: they spoil guesses on short lists. */
const RARE: readonly Encoding[] = ['iso-8859-5', 'iso-8859-7', 'cp850']
const GUESSED = [
  'ascii',
  'utf-8-sig',
  'utf-16',
  'utf-32',
  ...ENCODINGS.filter((name) => !RARE.includes(name)),
]

/** For the names of jschardet that iconv-lite spells otherwise. */
const OUR_NAMES: Record<string, Encoding> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'utf-32-le': 'utf-32le',
  'utf-32-be': 'utf-32be',
  macroman: 'macintosh',
}

const NOT_ASCII = /[^\p{ASCII}]/u
const LAST_LETTERS = /\p{L}*$/u
const REST_OF_WORD = /^.[^\s,;<"]*/su

/** The encoding of a file or of its first chunk, by the name that iconv-lite knows. Undefined if it is not text. */
export function encodingOf(bytes: Uint8Array): Encoding | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings: GUESSED, maxBytes: LIST_LIMITS.bytes })
  let name = encoding?.toLowerCase() ?? ''
  // For a file with a byte-order mark, jschardet's name leaves the order out.
  if (name === 'utf-16' || name === 'utf-32') name += bytes[0] === 0xff ? 'le' : 'be'
  return OUR_NAMES[name] ?? ENCODINGS.find((ours) => ours === name)
}

/** A word that shows whether the encoding is right. */
function telltale(text: string): string {
  const at = Math.max(0, text.search(NOT_ASCII))
  const before = LAST_LETTERS.exec(text.slice(Math.max(0, at - 20), at))?.[0] ?? ''
  const after = REST_OF_WORD.exec(text.slice(at, at + 20))?.[0] ?? ''
  return excerpt(before + after)
}

export function decode(bytes: Uint8Array, doubts: Doubts, chosen?: Encoding) {
  const encoding = chosen ?? encodingOf(bytes)
  if (!encoding) throw unreadable('notWordList')
  const text = iconv.decode(bytes, encoding)
  if (!chosen && !encoding.startsWith('utf'))
    doubts.add('encodingGuessed', { encoding, sample: telltale(text) })
  return { text, encoding }
}
