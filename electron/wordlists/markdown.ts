import { Lexer, type MarkedToken, type Tokens } from 'marked'
import { withoutHtml } from './anki'
import { areRun, endsSentence, firstPart, hasLetter, isShort, wordCount } from './cells'
import type { Doubts } from './remarks'
import type { Row } from './rows'
import { DASH } from './separator'

const SIGN = /^(#{1,6} |```|[ |:]{0,3}([-=]{3}|-+[ :]?\|)| {2,8}[-*+] |([-*+] |\d+\. )?\*\*|[-*+] _)|\]\(/m
/** The lexer is slow on hostile text, and no list written by hand is longer. Beyond it, text is plain. */
const MAX_LENGTH = 300_000
const LINK = /!?\[([^[\]]*)\]\([^()]*\)|\[\[([^[\]]*)\]\]/g
const UNDERSCORES = /(?<![\p{L}_])(_{1,2})(\p{L}[^_]*)\1(?![\p{L}_])/gu
const GLOSS = /(?<=^|\n)#{2,6} (.{1,100})(\n\n?)(\p{Lu}.{1,300}[.!?])(?=\n*$|\n+#)/gu
const BOLD_TERM = /^( *(?:[-*+] |\d+[.)] )?\*\*[^*]+?):?(\*\*(?: ?\([^()]*\))?) ?[-–—:=]? (?=[*"¿]?\p{L})/u

const breaks = (raw: string): number => raw.split('\n').length - 1
const isEntry = (line: string) =>
  /\t|^\*\*(?!Note|Tip)[^*]+\*\*./.test(line) || DASH.test(line) || areRun(line.split(','))
const isProse = (line: string): boolean => !isEntry(line) && wordCount(line) > (endsSentence(line) ? 1 : 3)

/** Takes headings, prose and tables out of `lines`, and returns them. */
export function liftMarkdown(lines: string[], doubts: Doubts): Row[] {
  const text = lines.join('\n')
  if (text.length > MAX_LENGTH || !SIGN.test(text) || /^(?:[ >]|[-*+\d.]+ ){60}/m.test(text)) return []
  const plain = (inline: string) =>
    withoutHtml(inline, doubts).replace(LINK, '$1$2').replace(UNDERSCORES, '**$2**')
  const lifted: Row[] = []
  function lift(at: number, role: Row['role'], cells = [lines[at] ?? '']): void {
    const texts = cells.map((cell) => (role ? plain(cell).replaceAll('**', '') : plain(cell)))
    if (texts.some(hasLetter)) lifted.push({ line: at + 1, cells: texts, role })
    lines[at] = ''
  }

  /** An item above several words is their heading. Otherwise what is indented below it is its clue. */
  function liftNested({ items }: Tokens.List, at: number): void {
    for (const { raw, tokens } of items) {
      const below = (tokens as MarkedToken[]).flatMap((part) => (part.type === 'list' ? part.items : []))
      if (below.length > 1 && below.every((item) => isShort(firstPart(item.text, DASH)))) lift(at, 'heading')
      else if (below[0]) {
        if (!/\p{L}\W*( [-–—]|:) ./u.test(`${lines[at]}`)) lines[at] += ` - ${firstPart(below[0].text, '\n')}`
        for (let offset = 1; offset <= breaks(raw.trimEnd()); offset++) lift(at + offset, 'note')
      }
      at += breaks(raw)
    }
  }

  // A glossary has a heading for each word, and one sentence below it.
  if (text.match(GLOSS)?.[1]) Object.assign(lines, text.replace(GLOSS, '**$1** - $3$2').split('\n'))
  const frontMatter = /^---\n(\w+:.*\n)+(?=---)/.exec(text)?.[0] ?? ''
  for (let at = 1; at < breaks(frontMatter); at++) lift(at, 'note')
  const tokens = new Lexer().blockTokens(lines.join('\n')) as MarkedToken[]
  const hasBlocks = tokens.some(({ type }) => type === 'table' || type === 'list')
  let start = 0
  for (const token of tokens) {
    const end = start + breaks(token.raw.trimEnd())
    if (token.type === 'list') liftNested(token, start)
    else if (token.type === 'table') {
      const table = [token.header, [], ...token.rows].map((row) => row.map((cell) => cell.text))
      table.forEach((cells, offset) => lift(start + offset, offset === 0 ? 'header' : undefined, cells))
      lifted.push({ line: end + 2, cells: [], role: 'names' })
    } else if (token.type === 'heading' && (start === end || !/[,;|\t\n]/.test(token.text))) {
      for (let at = start; at <= end; at++) lift(at, 'heading', [at === start ? token.text : ''])
    } else if (token.type !== 'space') {
      for (const [offset, line] of lines.slice(start, end + 1).entries()) {
        if (/^(```|[-=*_]{3,}$)/.test(line)) lines[start + offset] = ''
        else if (hasBlocks && /^\*\*[^*]+\*\*:?\s*$/.test(line)) lift(start + offset, 'heading')
        else if (/^(>|<!--)/.test(line) || (hasBlocks && isProse(line))) lift(start + offset, 'note')
      }
    }
    start += breaks(token.raw)
  }
  for (const [at, line] of lines.entries()) lines[at] = plain(line).replace(BOLD_TERM, '$1$2 - ')
  return lifted
}
