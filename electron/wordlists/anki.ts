// Anki's "Notes in Plain Text": https://docs.ankiweb.net/importing/text-files.html#file-headers
import sax from 'sax'
import type { Separator } from '../../shared/lists/reading'
import type { Doubts } from './remarks'
import { type Row, SAMPLE } from './rows'
import { DELIMITERS } from './separator'

const HEADER = /^"?#(separator|html|tags|columns|notetype|deck|if matches|[a-z ]{1,20} column): *(.[^"]*)?/i
const SOUND = /\[sound:[^[\]]*\]/g
const HTML = /<br\s*\/?>|<\/(?:div|span|b|i|u|strong)>|<img src|&nbsp;|\[sound:/
const TAG = /<\/?(?:(br|div|p|li|td|hr)|[a-z]\w*)(?:\s[^<>]*|\/)?>/gi
const { ENTITIES } = sax.parser(false)
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g

/** Takes the headers out of `lines`. */
export function ankiHeaders(lines: string[]): Map<string, string> {
  const headers = new Map<string, string>()
  for (const [at, line] of lines.slice(0, 30).entries()) {
    const [, key, value = ''] = HEADER.exec(line.slice(0, 2000)) ?? []
    if (!key && line.trim()) break
    if (key) headers.set(key.toLowerCase(), value.replace(/(?<=.)[\s,;]+$/, ''))
    lines[at] = ''
  }
  return headers
}

export function withoutHtml(html: string, doubts: Doubts): string {
  function character(entity: string, name: string): string {
    const code = name[0] === '#' ? Number(`0${name.slice(1)}`) : NaN
    return code < 0x110000 ? String.fromCodePoint(code) : name in {} ? entity : (ENTITIES[name] ?? entity)
  }
  const text = html.replace(TAG, (_, block) => doubts.takeOff('HTML') + (block ? ' ' : ''))
  return text.replace(/&(#?\w{1,10});/g, character)
}

/** The fields of each note as plain text, with a heading for each deck. Older exports have no headers. */
export function ankiRows(rows: Row[], headers: Map<string, string>, separator: Separator, doubts: Doubts) {
  const showsHtml = separator === 'tab' && rows.slice(0, SAMPLE).some((row) => HTML.test(`${row.cells}`))
  if (!showsHtml && headers.size === 0) return rows
  const special = ['deck', 'guid', 'notetype', 'tags'].map((key) => Number(headers.get(`${key} column`)) - 1)
  const isHtml = /true/i.test(headers.get('html') ?? String(showsHtml))
  const silent = (field: string): string => field.replace(SOUND, () => doubts.takeOff('[sound:]'))
  const plain = (field: string): string => silent(isHtml ? withoutHtml(field, doubts) : field)
  const fields = (cells: string[]): string[] => cells.filter((_, at) => !special.includes(at)).map(plain)
  const deckOf = (row?: Row): string => row?.cells[special[0] ?? -1]?.split('::').at(-1) ?? ''
  const notes = rows.flatMap((row, at): Row[] => {
    const [front = '', ...rest] = fields(row.cells)
    const gap = front.split(CLOZE)[1]
    const note = { ...row, cells: gap ? [gap, front.replace(CLOZE, '…')] : [front, ...rest] }
    const heading: Row = { ...row, cells: [deckOf(row)], role: 'heading' }
    return deckOf(row) && deckOf(row) !== deckOf(rows[at - 1]) ? [heading, note] : [note]
  })
  const names = headers.get('columns')?.split(DELIMITERS[separator] ?? '\t')
  return names ? [{ line: 1, cells: fields(names), role: 'names' as const }, ...notes] : notes
}
