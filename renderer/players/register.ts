// Reads a class register as people paste it.
import Papa from 'papaparse'
import { caseless, isLongerThan, searchable, tidy } from '../../shared/language/text'
import { LIMITS } from '../../shared/limits'
import type { Names } from '../../shared/players/names'

/** What the cells of a line are. */
export const LAYOUTS = ['firstLast', 'lastFirst', 'firstOnly', 'each'] as const
export type Layout = (typeof LAYOUTS)[number]

export interface Register {
  rows: { names: Names; skipped?: 'heading' | 'here' | 'repeated' | 'tooLong' }[]
  /** Only where the text can be read in several ways. */
  layout?: Layout
}

// Without case, accents or spaces, in the ten languages of the interface.
const HEADINGS = {
  user: /^(username|nickname|(nombrede)?usuario|identifiant|pseudo|benutzername|nomeutente|nazwauzytkownika|логин|kullaniciadi|ονομαχρηστη)$/,
  first:
    /^((first|given|christian|preferred|fore)names?|first|prenoms?|vorname|primeironome|imie|imiona|имя)$/,
  last: /^((last|family|sur)names?|last|apellidos?|nomdefamille|nachname|familienname|cognome|sobrenome|apelido|nazwisko|фамилия|soyadi?|επωνυμο|επιθετο)$/,
  name: /^((full|pupils?|students?|childs?|players?)?names?|pupils?|students?|child|children|players?|nombres?|nombrecompleto|nombreyapellidos?|alumn[oa]s?|noms?|nom(et)?prenom|eleves?|namen|schuler(in)?|nome|nomi|nomeecognome|alunn[oi]|alunos?|uczen|uczniowie|imieinazwisko|фио|ученики?|ad|adi?soyadi?|ogrenci|ονομα|ονοματεπωνυμο|μαθητησ)$/,
}
type Role = keyof typeof HEADINGS
const TITLE =
  /:$|^(class(e)?|clase|klasse|klasa|turma|класс|sinif|ταξη|year|grade|room|form|group)\s+(\d|list|register)|\b(register|roster|class list)$/
const MARKER = /^(?:[(#]?\d+\s*[.):º°–—-]+\s*|#?\d+\s+|[-–—•*·▪◦☐]\s*)(?=\D)/
const NUMBER_INSIDE = /\s\d+[.)]\s+(?=\p{L})/gu

function roleOf(cell: string): Role | undefined {
  const key = searchable(cell).replace(/[\s\p{P}]/gu, '')
  // With a dot on its i, Adi is a child.
  if (cell === 'Adı' || cell === 'ADI') return 'first'
  return (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(key))
}

const isName = (cell: string): boolean => /\p{L}/u.test(cell) && !/\S@\S+\.\S/.test(cell)
const alone = (userName: string): Names => ({ userName, firstName: '', lastName: '' })
const both = (firstName = '', lastName = ''): Names => ({
  userName: `${firstName} ${lastName}`.trim(),
  firstName,
  lastName,
})

/** A cell of its own that reads "Okafor, Sam". */
function whole(cell = ''): Names {
  const [last, first, ...more] = cell.split(/\s*,\s*/)
  return first && more.length === 0 ? both(first, last) : alone(cell)
}

function tableOf(text: string): string[][] {
  const lines = text
    .split(/\r\n|[\r\n\v\u2028]/)
    .flatMap((line) => (/^\s*\d+[.)]/.test(line) ? line.split(NUMBER_INSIDE) : line))
  const delimiter = ['\t', ';', '|'].find((mark) => text.includes(mark)) ?? ','
  // A line at a time, so that a stray quotation mark cannot swallow the names after it.
  const cellsOf = (line: string): string[] => {
    const { data, errors } = Papa.parse<string[]>(line, { delimiter })
    return errors.length > 0 ? line.split(delimiter) : (data[0] ?? [])
  }
  return lines
    .map((line) => cellsOf(line).map((cell) => tidy(cell).replace(MARKER, '')))
    .filter((cells) => cells.some(isName))
}

/** Headings say which column is which. Beside a first or a last name, a plain "Name" is the other one. */
function byHeadings(headings: readonly string[], table: readonly string[][]): Names[] {
  const roles = headings.map(roleOf)
  return table.map((cells) => {
    const [user, first, last, name] = Object.keys(HEADINGS).map((role) => cells[roles.indexOf(role as Role)])
    const names = (first ?? last) === undefined ? whole(name) : both(first ?? name, last ?? name)
    return { ...names, userName: user || names.userName }
  })
}

/** Without numbers, dates and addresses, and without columns such as the class or M and F. */
function nameCells(table: readonly string[][]): string[][] {
  const isCode = (cell = ''): boolean => /^([FMW]|\d+\s?\p{L}{1,2}|\p{Lu}\d+)?$/u.test(cell)
  const isExtra = (at: number): boolean =>
    table.length > 2 && table.every((cells) => cells[at] !== undefined && isCode(cells[at]))
  const extras = (table[0] ?? []).map((_, at) => isExtra(at))
  return table.map((cells) => cells.filter((cell, at) => isName(cell) && !extras[at]))
}

function likelyLayout(table: readonly string[][], text: string): Layout {
  const share = (test: (cells: string[]) => boolean): number => table.filter(test).length / table.length
  const hasColumns = /[\t;|]/.test(text)
  if (table.length === 1 || share((cells) => cells.every((cell) => cell.includes(' '))) > 0.8) return 'each'
  if (share((cells) => cells.length === 2) < 0.6 && !(hasColumns && share((cells) => cells.length > 1) === 1))
    return 'each'
  if (share(([first = '']) => first.includes(',')) > 0.5) return 'firstOnly'
  return !hasColumns && text.includes(', ') ? 'lastFirst' : 'firstLast'
}

/** The last of "Ann, Bo and Cy." */
const endOfSentence = (cells: readonly string[]): string[] =>
  cells.flatMap((cell, at) =>
    at > 0 && at === cells.length - 1
      ? cell.replace(/(?<=\p{L}{2})\.$/u, '').split(/(?:^| )(?:and|&|und|et|и|ve|και) /)
      : cell,
  )

const READ: Record<Layout, (cells: string[]) => Names[]> = {
  firstLast: ([first, last]) => [last ? both(first, last) : whole(first)],
  lastFirst: ([last, first]) => [first ? both(first, last) : whole(last)],
  firstOnly: ([first]) => [whole(first)],
  each: (cells) => endOfSentence(cells).map(whole),
}

export function readRegister(text: string, taken: readonly string[], chosen?: Layout): Register {
  const table = tableOf(text)
  const isHeading = (cells: string[] = []): boolean =>
    cells.some(roleOf) || TITLE.test(searchable(cells.filter(Boolean).join(' ')))
  const above: string[][] = []
  while (table.length > 1 && !above.at(-1)?.some(roleOf) && isHeading(table[0]))
    above.push(...table.splice(0, 1))
  const headings = above.at(-1) ?? []

  const cells = nameCells(table)
  const hasHeadings = headings.length > 1 && headings.some(roleOf)
  const layout =
    hasHeadings || cells.every(({ length }) => length < 2) ? undefined : (chosen ?? likelyLayout(cells, text))
  const found = hasHeadings ? byHeadings(headings, table) : cells.flatMap(READ[layout ?? 'firstOnly'])

  const seen = new Map<string, 'here' | 'repeated'>(taken.map((name) => [caseless(name), 'here']))
  const rows = found
    .filter(({ userName }) => userName)
    .map((names): Register['rows'][number] => {
      const key = caseless(names.userName)
      const isTooLong = Object.values(names).some((name) => isLongerThan(name, LIMITS.name))
      const skipped = seen.get(key) ?? (isTooLong ? 'tooLong' : undefined)
      if (!skipped) seen.set(key, 'repeated')
      return { names, skipped }
    })
  const skippedAbove = above.map((line) => ({
    names: alone(line.filter(Boolean).join(', ')),
    skipped: 'heading' as const,
  }))
  return { rows: [...skippedAbove, ...rows], layout }
}
