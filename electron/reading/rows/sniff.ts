// What the start of a file says of its kind.
import { unreadable } from './refusals'

// Files of these kinds can begin with plain text, and may be too large to be told apart later.
const PDF_OR_MEDIA = /^(\s*%PDF-|%!PS|\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}(WEBP|WAVE|AVI )|\0.{3}ftyp)/s
const START_OF_XML = /^<(\?xml|!--|!doctype\s|(kvtml|html|svg)[\s>/])/i
const ZIP_SIGNATURES = ['PK\x03\x04', 'PK\x05\x06']
const RTF_SIGNATURE = '{\\rtf'
const OLD_OFFICE_SIGNATURE = '\xd0\xcf\x11\xe0'
const OLD_DOCUMENT_STREAMS = ['WordDocument\0', 'PowerPoint Document\0']

const headOf = (bytes: Buffer): string => bytes.toString('latin1', 0, 64)

export const isZip = (bytes: Buffer): boolean => ZIP_SIGNATURES.includes(headOf(bytes).slice(0, 4))

export const looksLikeXml = (text: string): boolean => START_OF_XML.test(text.trimStart())

/** Throws for the kinds of file that their first bytes give away. */
export function refuseKnownBinary(bytes: Buffer): void {
  const head = headOf(bytes)
  if (PDF_OR_MEDIA.test(head)) throw unreadable('notWordList')
  if (head.startsWith(RTF_SIGNATURE)) throw unreadable('document')
  if (head.startsWith(OLD_OFFICE_SIGNATURE)) {
    const isDocument = OLD_DOCUMENT_STREAMS.some((name) => bytes.includes(name, 0, 'utf16le'))
    throw unreadable(isDocument ? 'document' : 'otherSpreadsheet')
  }
}
