import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { type Encoding, ENCODINGS } from '../../shared/lists/reading'
import { decodeMixed, guessCodePage } from './codepages'
import { type Doubts, excerpt, Refusal } from './remarks'
import { looksBinary } from './sniff'

// UTF-32LE comes first because its mark begins with that of UTF-16LE.
const BYTE_ORDER_MARKS: [string, Encoding][] = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
]

function wideEncoding(bytes: Buffer): Encoding | undefined {
  const start = bytes.toString('hex', 0, 4)
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))
  if (marked) return marked[1]

  // In UTF-16, Latin, Greek, Cyrillic, Hebrew and Arabic letters all have a high byte below 7.
  const sample = bytes.subarray(0, 4096)
  const lowShare = (parity: number): number =>
    sample.filter((byte, index) => index % 2 === parity && byte < 7).length / (sample.length / 2)
  const [even, odd] = [lowShare(0), lowShare(1)]
  if (odd > 0.7 && even < 0.2) return 'utf-16le'
  if (even > 0.7 && odd < 0.2) return 'utf-16be'
  return undefined
}

/** The code page that an XML declaration names. */
function declaredCodePage(bytes: Buffer): Encoding | undefined {
  const name = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(bytes.toString('latin1', 0, 200))?.[1]?.toLowerCase()
  if (name === 'iso-8859-1') return 'windows-1252'
  return ENCODINGS.find((encoding) => encoding === name && !name.startsWith('utf'))
}

/** A word that shows whether the encoding is right. */
function telltale(text: string): string {
  const at = text.search(/[^\p{ASCII}]/u)
  const before = /\p{L}*$/u.exec(text.slice(Math.max(0, at - 20), at))?.[0] ?? ''
  return excerpt(before + (/^.[^\s,;<"]*/su.exec(text.slice(at, at + 20))?.[0] ?? ''))
}

export function decode(
  source: Buffer,
  chosen: Encoding | undefined,
  doubts: Doubts,
): { text: string; encoding: Encoding } {
  const bytes = source.toString('hex', 0, 3) === 'efbbbf' ? source.subarray(3) : source
  const unicode = wideEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined)
  // Judged by the file's own encoding, so that a wrong choice in the preview can be taken back.
  if (looksBinary(iconv.decode(bytes.subarray(0, 32_768), unicode ?? 'latin1')))
    throw new Refusal('notWordList')

  const plain = chosen?.startsWith('utf') ? chosen : unicode && (chosen ?? unicode)
  if (plain) return { text: iconv.decode(bytes, plain), encoding: plain }

  const known = chosen ?? declaredCodePage(bytes)
  const { encoding, isMixed } = guessCodePage(bytes, known)
  const text = isMixed ? decodeMixed(bytes, encoding) : iconv.decode(bytes, encoding)
  if (isMixed || !known) {
    doubts.add(isMixed ? 'encodingMixed' : 'encodingGuessed', { encoding, sample: telltale(text) })
  }
  return { text, encoding }
}
