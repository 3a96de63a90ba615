import { Lexer, type MarkedToken, type Tokens } from 'marked'
import { withoutHtml } from './anki'
import { areRun, endsSentence, hasLetter, isShort, wordCount } from './cells'
import type { Doubts } from './remarks'
import type { Row } from './rows'
import { headerRole } from './sections'
import { DASH } from './separator'

const SIGN =
  /^(?:#{1,6} |```|[ |:]{0,3}(?:[-=]{3}|-+[ :]?\|)| {2,8}[-*+] |(?:[-*+] |\d+\. )?\*\*|[-*+] _)|\]\(/m
/** The lexer is slow on hostile text, and no list written by hand is longer. Beyond it, text is plain. */
const MAX_LENGTH = 300_000
const LINK = /!?\[([^[\]]*)\]\([^()]*\)|\[\[([^[\]]*)\]\]|(?<![\p{L}_])(_{1,2})(\p{L}[^_]*)\3(?![\p{L}_])/gu
const BOLD_TERM =
  /^(\s*(?:[-*+] |\d+[.)] )?\*\*[^*]+?):?(\*\*(?: ?\([^()]*\))?) ?[-–—:=]? (?=[*"“¿]?[\p{L}\d])/u

/** Takes headings, prose and tables out of `lines`, and returns them. */
export function liftMarkdown(lines: string[], doubts: Doubts): Row[] {
  const text = lines.join('\n')
  if (text.length > MAX_LENGTH || !SIGN.test(text) || /^(?:[ >]|[-*+\d.]+ ){60}/m.test(text)) return []
  const plain = (inline: string): string =>
    withoutHtml(inline, doubts).replace(
      LINK,
      (_, link, page, mark, inner) => link ?? page ?? doubts.takeOff(mark) + inner,
    )
  const lifted: Row[] = []
  function lift(at: number, role: Row['role'], cells = [lines[at] ?? '']): void {
    const texts = cells.map((cell) => plain(role ? cell.replaceAll('**', '') : cell))
    if (texts.some(hasLetter)) lifted.push({ line: at + 1, cells: texts, role })
    lines[at] = ''
  }
  const breaks = (raw: string): number => raw.split('\n').length - 1

  /** An item above several words is their heading. Otherwise what is indented below it is its clue. */
  function liftNested({ items }: Tokens.List, at: number): void {
    for (const { raw, tokens } of items) {
      const children = (tokens as MarkedToken[]).flatMap((part) => (part.type === 'list' ? part.items : []))
      const isWord = ({ text }: Tokens.ListItem): boolean => isShort(text.split(DASH)[0] ?? '')
      if (children.length > 1 && children.every(isWord)) lift(at, 'heading')
      else if (children[0]) {
        if (!/\p{L}.*( [-–—]|:) ./u.test(lines[at] ?? ''))
          lines[at] += ` - ${children[0].text.split('\n')[0]}`
        for (let below = 1; below <= breaks(raw.trimEnd()); below++) lift(at + below, 'note')
      }
      at += breaks(raw)
    }
  }

  const tokens = new Lexer().blockTokens(text) as MarkedToken[]
  const hasBlocks = tokens.some(({ type }) => type === 'table' || type === 'list')
  let start = 0
  for (const token of tokens) {
    const places = Array.from({ length: breaks(token.raw.trimEnd()) + 1 }, (_, offset) => start + offset)
    if (token.type === 'list') liftNested(token, start)
    else if (token.type === 'table') {
      const [header = [], ...body] = [token.header, [], ...token.rows].map((row) =>
        row.map((cell) => cell.text),
      )
      const isPlain =
        headerRole(
          [header, []].map((cells) => ({ line: 0, cells })),
          0,
        ) === 'names'
      lift(start, isPlain ? 'names' : 'header', header)
      body.forEach((cells, offset) => lift(start + 1 + offset, undefined, cells))
      lifted.push({ line: start + places.length, cells: [], role: 'names' })
    } else if (
      token.type === 'heading' &&
      places.length < 3 &&
      (places.length < 2 || !/[,;|\t]/.test(token.text))
    ) {
      for (const at of places) lift(at, 'heading', [at === start ? token.text : ''])
    } else if (token.type !== 'space') {
      for (const at of places) {
        const line = lines[at] ?? ''
        const isEntry =
          /\t|^\*\*(?!Note|Tip)[^*]+\*\*./.test(line) || DASH.test(line) || areRun(line.split(','))
        if (/^(```|[-=*_]{3,}$)/.test(line)) lines[at] = ''
        else if (hasBlocks && /^\*\*[^*]+\*\*:?\s*$/.test(line)) lift(at, 'heading')
        else if (
          /^(>|<!--)/.test(line) ||
          (hasBlocks && !isEntry && wordCount(line) > (endsSentence(line) ? 1 : 3))
        )
          lift(at, 'note')
      }
    }
    start += breaks(token.raw)
  }
  for (const [at, line] of lines.entries()) lines[at] = plain(line.replace(BOLD_TERM, '$1$2 - '))
  return lifted
}
