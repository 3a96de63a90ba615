import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import type { Encoding } from '../../shared/lists/reading'

/** jschardet's names and ours. The rarer code pages are left to the preview: they spoil guesses on short lists. */
const DETECTED: Record<string, Encoding> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'utf-32': 'utf-32le',
  'utf-32-le': 'utf-32le',
  'utf-32-be': 'utf-32be',
  cp1252: 'windows-1252',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  'iso8859-2': 'iso-8859-2',
  'koi8-r': 'koi8-r',
  'mac-roman': 'macintosh',
  shift_jis_2004: 'shift_jis',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  euc_kr: 'euc-kr',
}
const OPTIONS = { includeEncodings: Object.keys(DETECTED), compatNames: false, maxBytes: 20 * 1024 * 1024 }

/** The encoding of a file or of its first chunk, by the name that iconv-lite knows. Undefined if it is not text. */
export function encodingOf(bytes: Uint8Array): Encoding | undefined {
  const name = chardet.detect(bytes, OPTIONS).encoding ?? ''
  // For a file with a byte-order mark, jschardet's name leaves the order out.
  return DETECTED[/^utf-\d\d$/.test(name) && bytes[0] !== 0xff ? `${name}-be` : name]
}

/** The text without its byte-order mark, or undefined if the bytes are not text. */
export function decode(bytes: Uint8Array, encoding = encodingOf(bytes)) {
  return encoding && { text: iconv.decode(bytes, encoding), encoding }
}
