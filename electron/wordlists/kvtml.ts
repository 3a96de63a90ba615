import { alphabetOf, foreignLetter } from '../../shared/language/alphabet'
import { isBuiltIn } from '../../shared/language/languages'
import { languageTag } from '../../shared/language/language-tag'
import type { ReadOptions } from '../../shared/lists/reading'
import type { Draft } from './draft'
import { type Doubts, excerpt, Unreadable, tooManyEntries } from './remarks'
import { isFilled, share } from './cells'
import { MAX_ROWS, SAMPLE } from './rows'
import { walkXml } from './xml'

/** A language's words, or the comments on them, by the number of the entry. */
interface Column {
  id: string
  isComment: boolean
  values: Map<number, string>
}

/** KVTML 1 has `<e><o>word</o><t>translation</t></e>`; KVTML 2 has `<entry><translation><text>`. */
function parse(xml: string) {
  const locales = new Map<string, string>()
  const columns: Column[] = []
  /** The line on which each entry begins. */
  const lines: number[] = []
  let title: string | undefined
  let [isKvtml, id, nextId] = [false, '0', 0]

  const put = (isComment: boolean, value: string | undefined): void => {
    if (!isFilled(value)) return
    let column = columns.find((other) => other.id === id && other.isComment === isComment)
    if (!column) columns.push((column = { id, isComment, values: new Map() }))
    if (columns.length > SAMPLE) throw new Unreadable('tooManyCells')
    column.values.set(lines.length - 1, value)
  }

  walkXml(xml, {
    open(path, attributes, line) {
      if (path[0] !== 'kvtml') throw new Unreadable('notWordList')
      isKvtml = true
      const place = path.slice(1).join('/')
      if (place === '') title = attributes.title
      else if (place === 'e' || place === 'entries/entry') {
        if (lines.push(line) > MAX_ROWS) throw tooManyEntries()
        nextId = place === 'e' ? 1 : 0
      } else if (place === 'e/o' || place === 'e/t') {
        id = place === 'e/o' ? '0' : String(nextId++)
        if (attributes.l) locales.set(id, attributes.l)
        put(true, attributes.r)
      } else if (place === 'entries/entry/translation' || place === 'identifiers/identifier') {
        id = attributes.id ?? String(nextId++)
      }
    },
    close(path, text) {
      const place = path.slice(1).join('/')
      if (['e/o', 'e/t', 'entries/entry/translation/text'].includes(place)) put(false, text)
      else if (place === 'entries/entry/translation/comment') put(true, text)
      else if (place === 'identifiers/identifier/locale') locales.set(id, text)
      else if (place === 'information/title') title = text
    },
    error: (line) => new Unreadable(xml.includes('kvtml') ? 'damagedXml' : 'notWordList', { line }),
  })
  if (!isKvtml) throw new Unreadable('notWordList')
  columns.sort((a, b) => Number(a.id) - Number(b.id) || Number(a.isComment) - Number(b.isComment))
  return { title, locales, columns, lines }
}

/** Translated files often keep the "en" of their original, which would make them unplayable. */
function checkLanguage(locale: string | undefined, words: Iterable<string>, doubts: Doubts) {
  if (!isFilled(locale)) return undefined
  const tag = languageTag(locale)
  const language = tag?.split('-')[0] ?? ''
  const isForeign = (word: string): boolean => Boolean(foreignLetter(excerpt(word), alphabetOf({ language })))
  if (tag && !(isBuiltIn(language) && share([...words].slice(0, SAMPLE), isForeign) > 0.5)) return tag
  doubts.add('wrongLanguage', { language: excerpt(locale) })
  return undefined
}

export function readKvtml(xml: string, given: ReadOptions, doubts: Doubts): Draft {
  const { title, locales, columns, lines } = parse(xml)
  const label = ({ id, isComment, values }: Column): string => {
    const locale = isComment ? '' : excerpt(locales.get(id) ?? '')
    const sample = excerpt(values.values().next().value ?? '')
    return locale ? `${locale}: ${sample}` : sample
  }

  const words = columns[given.textColumn ?? -1] ?? columns.find((column) => !column.isComment)
  const others = columns.filter((column) => column !== words)
  // KHangMan's hint is the comment on the word. Vocabulary files have a translation instead.
  const comments = others.find((column) => column.isComment && column.id === words?.id)
  const translations = others.find((column) => !column.isComment)
  const usual = (comments?.values.size ?? 0) * 2 >= (translations?.values.size ?? 0) ? comments : translations
  const chosen = others.find((column) => column === columns[given.clueColumn ?? -1])
  const clues = given.clueColumn === null ? undefined : (chosen ?? usual)

  // Converted files repeat each hint as a second language.
  const isNew = ([entry, value]: [number, string]) => value.trim() !== clues?.values.get(entry)?.trim()
  for (const column of others)
    if ([...column.values].some(isNew)) doubts.add('unusedColumn', { column: label(column) })

  const language = words && checkLanguage(locales.get(words.id), words.values.values(), doubts)
  const candidates = lines
    .map((line, entry) => ({ line, text: words?.values.get(entry) ?? '', clue: clues?.values.get(entry) }))
    .filter((_, entry) => columns.some(({ values }) => values.has(entry)))
  const clueColumn = clues ? columns.indexOf(clues) : null
  const options = words && columns.length > 1 ? { textColumn: columns.indexOf(words), clueColumn } : {}
  return { format: 'kvtml', name: title, language, candidates, options, columns: columns.map(label) }
}
