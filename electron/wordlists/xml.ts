import sax from 'sax'
import { Unreadable } from './remarks'

interface Visitor {
  /** `path` ends with the element itself. Names have no namespace prefix. */
  open?(path: readonly string[], attributes: Record<string, string>, line: number): void
  /** `text` is the text directly inside the element. */
  close?(path: readonly string[], text: string): void
  error(line: number): Unreadable
}

const MAX_DEPTH = 100

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1)

/** sax loads no DTD and knows only the standard entities, so nothing is fetched or multiplied. */
export function walkXml(xml: string, visitor: Visitor): void {
  const parser = sax.parser(true)
  const path: string[] = []
  const texts = ['']
  const fail = (parser.onerror = (): never => {
    throw visitor.error(parser.line + 1)
  })
  parser.ondoctype = (doctype) => {
    if (doctype.includes('<!ENTITY')) throw new Unreadable('xmlEntities')
  }
  parser.onopentag = ({ name, attributes }) => {
    if (path.push(localName(name)) > MAX_DEPTH) fail()
    texts.push('')
    visitor.open?.(path, attributes as Record<string, string>, parser.line + 1)
  }
  parser.ontext = parser.oncdata = (text) => texts.push(texts.pop() + text)
  parser.onclosetag = () => {
    visitor.close?.(path, texts.pop() ?? '')
    path.pop()
  }
  parser.write(xml).close()
}
