import type { Names } from '../../shared/players/names'

/** Nothing where it would only repeat the user name. */
export function fullName({ userName, firstName, lastName }: Names): string {
  const name = `${firstName} ${lastName}`.trim()
  return name === userName ? '' : name
}
