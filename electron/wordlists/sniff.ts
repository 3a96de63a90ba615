import { Unreadable } from './remarks'

// Files of these kinds can begin with plain text, and may be too large to be told apart later.
const NOT_A_LIST = /^(\s*%PDF-|%!PS|\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}(WEBP|WAVE|AVI )|\0.{3}ftyp)/s
const OLD_OFFICE = '\xd0\xcf\x11\xe0'

const head = (bytes: Buffer): string => bytes.toString('latin1', 0, 64)

export const isZip = (bytes: Buffer) => ['PK\x03\x04', 'PK\x05\x06'].includes(head(bytes).slice(0, 4))

/** Throws for the kinds of file that their first bytes give away. */
export function refuseKnownBinary(bytes: Buffer): void {
  if (NOT_A_LIST.test(head(bytes))) throw new Unreadable('notWordList')
  if (head(bytes).startsWith('{\\rtf')) throw new Unreadable('document')
  if (!head(bytes).startsWith(OLD_OFFICE)) return
  const hasStream = (name: string): boolean => bytes.includes(name, 0, 'utf16le')
  const isDocument = ['WordDocument\0', 'PowerPoint Document\0'].some(hasStream)
  throw new Unreadable(isDocument ? 'document' : 'otherSpreadsheet')
}

export const looksLikeXml = (text: string): boolean =>
  /^<(\?xml|!--|!doctype\s|(kvtml|html|svg)[\s>/])/i.test(text.trimStart())
