// KVTML 1 has `<e><o>word</o><t>translation</t></e>`; KVTML 2 has `<entry><translation><text>`.
import { SAMPLE } from '../cells/sample'
import { isFilled } from '../cells/text'
import { tooManyEntries, unreadable } from './refusals'
import { MAX_ROWS } from './rows'
import { walkXml } from './xml'

/** A language's words, or the comments on them, by the number of the entry. */
export interface KvtmlColumn {
  languageId: string
  isComment: boolean
  values: Map<number, string>
}

export interface KvtmlTable {
  title?: string
  /** By the id of the language. */
  locales: Map<string, string>
  columns: KvtmlColumn[]
  /** The line on which each entry begins. */
  lines: number[]
}

const placeOf = (path: readonly string[]): string => path.slice(1).join('/')

export function kvtmlTable(xml: string): KvtmlTable {
  const table: KvtmlTable = { locales: new Map(), columns: [], lines: [] }
  const { locales, columns, lines } = table
  let hasRoot = false
  let languageId = '0'
  let nextLanguageId = 0

  function put(kind: 'word' | 'comment', value = ''): void {
    if (!isFilled(value)) return
    const isComment = kind === 'comment'
    let column = columns.find((other) => other.languageId === languageId && other.isComment === isComment)
    if (!column) {
      column = { languageId, isComment, values: new Map() }
      columns.push(column)
    }
    if (columns.length > SAMPLE) throw unreadable('tooManyCells')
    column.values.set(lines.length - 1, value)
  }

  function open(path: readonly string[], attributes: Record<string, string>, line: number): void {
    if (path[0] !== 'kvtml') throw unreadable('notWordList')
    hasRoot = true
    const place = placeOf(path)
    if (place === '') {
      table.title = attributes.title
    } else if (place === 'e' || place === 'entries/entry') {
      lines.push(line)
      if (lines.length > MAX_ROWS) throw tooManyEntries()
      nextLanguageId = place === 'e' ? 1 : 0
    } else if (place === 'e/o' || place === 'e/t') {
      languageId = place === 'e/o' ? '0' : String(nextLanguageId++)
      if (attributes.l) locales.set(languageId, attributes.l)
      put('comment', attributes.r)
    } else if (place === 'entries/entry/translation' || place === 'identifiers/identifier') {
      languageId = attributes.id ?? String(nextLanguageId++)
    }
  }

  function close(path: readonly string[], text: string): void {
    const place = placeOf(path)
    if (place === 'e/o' || place === 'e/t' || place === 'entries/entry/translation/text') put('word', text)
    else if (place === 'entries/entry/translation/comment') put('comment', text)
    else if (place === 'identifiers/identifier/locale') locales.set(languageId, text)
    else if (place === 'information/title') table.title = text
  }

  const refusal = (line: number) => unreadable(xml.includes('kvtml') ? 'damagedXml' : 'notWordList', { line })
  walkXml(xml, { open, close, refusal })
  if (!hasRoot) throw unreadable('notWordList')
  columns.sort(
    (a, b) => Number(a.languageId) - Number(b.languageId) || Number(a.isComment) - Number(b.isComment),
  )
  return table
}
