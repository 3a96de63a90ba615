// From rows to names, whatever format the rows came from.
import { caseless, isLongerThan, tidy } from '../../../shared/language/text'
import { LIMITS } from '../../../shared/limits'
import type { Names } from '../../../shared/players/names'
import type { Layout, Register, RegisterOptions, RegisterRow } from '../../../shared/players/register'
import type { Row } from '../rows/rows'
import { countHeadings, namesByHeader, namesColumns } from './headings'
import { likelyLayout, nameCells, NAMES_IN_ROW, type Spacing } from './layouts'
import { mayBeName, userNameOnly } from './person'

/** Looser than a list's marker, since no name begins with a number or a dash. */
const NUMBER_OR_BULLET = /^(?:[(#]?\d+\s*[.):º°–—-]+\s*|#?\d+\s+|[-–—•*·▪◦☐]\s*)(?=\D)/

function cellsOf(rows: Row[]): string[][] {
  return rows
    .map(({ cells }) => cells.map((cell) => tidy(cell).replace(NUMBER_OR_BULLET, '')))
    .filter((cells) => cells.some(mayBeName))
}

function findNames(
  header: string[],
  body: string[][],
  spacing: Spacing,
  given: RegisterOptions,
): { found: Names[]; layout?: Layout } {
  if (header.length > 1 && namesColumns(header)) return { found: namesByHeader(header, body) }
  const table = nameCells(body)
  if (table.every((cells) => cells.length < 2)) return { found: table.flatMap(NAMES_IN_ROW.firstOnly) }
  const layout = given.layout ?? likelyLayout(table, spacing)
  return { found: table.flatMap(NAMES_IN_ROW[layout]), layout }
}

function withReasonsToSkip(found: Names[], taken: readonly string[]): RegisterRow[] {
  const here = new Set(taken.map(caseless))
  const added = new Set<string>()
  return found.map((names): RegisterRow => {
    const key = caseless(names.userName)
    if (here.has(key)) return { names, skipped: 'here' }
    if (added.has(key)) return { names, skipped: 'repeated' }
    if (Object.values(names).some((name) => isLongerThan(name, LIMITS.name)))
      return { names, skipped: 'tooLong' }
    added.add(key)
    return { names }
  })
}

const skippedHeading = (cells: string[]): RegisterRow => ({
  names: userNameOnly(cells.filter(Boolean).join(', ')),
  skipped: 'heading',
})

/** `taken` are the user names of the players who are here already. */
export function registerOf(
  rows: Row[],
  spacing: Spacing,
  taken: readonly string[],
  given: RegisterOptions,
): Register {
  const table = cellsOf(rows)
  const headings = table.slice(0, countHeadings(table))
  const { found, layout } = findNames(headings.at(-1) ?? [], table.slice(headings.length), spacing, given)
  const people = found.filter(({ userName }) => userName)
  return { rows: [...headings.map(skippedHeading), ...withReasonsToSkip(people, taken)], layout }
}
