import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { type Encoding, ENCODINGS, LIST_LIMITS } from '../../shared/lists/reading'

// The rarer code pages are left to the preview: they spoil guesses on short lists.
const OFFERED = ENCODINGS.filter((name) => !/^(iso-8859-[57]|cp850)$/.test(name))
const includeEncodings = ['ascii', 'utf-8-sig', 'utf-16', 'utf-32', ...OFFERED]
const OUR_NAMES: Record<string, string> = { ascii: 'utf-8', 'utf-8-sig': 'utf-8', macroman: 'macintosh' }

/** The encoding of a file or of its first chunk, by the name that iconv-lite knows. Undefined if it is not text. */
export function encodingOf(bytes: Uint8Array): Encoding | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: LIST_LIMITS.bytes })
  // For a file with a byte-order mark, jschardet's name leaves the order out.
  const order = /^UTF-\d\d$/.test(encoding ?? '') ? (bytes[0] === 0xff ? 'le' : 'be') : ''
  const name = `${encoding}${order}`.toLowerCase().replace(/-(?=[lb]e$)/, '')
  return ENCODINGS.find((ours) => ours === (OUR_NAMES[name] ?? name))
}

/** The text without its byte-order mark, or undefined if the bytes are not text. */
export const decode = (bytes: Uint8Array, encoding = encodingOf(bytes)) =>
  encoding && { text: iconv.decode(bytes, encoding), encoding }
