// The names of one person, from one cell or two.
import type { Names } from '../../../shared/players/names'
import { hasLetter } from '../cells/text'

/** Without a pattern, which would take quadratic time on "a@a@a@…". */
function isEmailAddress(word: string): boolean {
  const at = word.indexOf('@', 1)
  return at > 0 && word.slice(at + 2, -1).includes('.')
}

export const mayBeName = (cell: string): boolean => hasLetter(cell) && !cell.split(' ').some(isEmailAddress)

export const userNameOnly = (userName: string): Names => ({ userName, firstName: '', lastName: '' })

export function fromFirstAndLast(firstName = '', lastName = ''): Names {
  return { userName: `${firstName} ${lastName}`.trim(), firstName, lastName }
}

/** "Okafor, Sam" has a last and a first name. Anything else is kept whole. */
export function fromOneCell(cell = ''): Names {
  const [last, first, ...more] = cell.split(',').map((part) => part.trim())
  return first && more.length === 0 ? fromFirstAndLast(first, last) : userNameOnly(cell)
}
