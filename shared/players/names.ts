import { GUEST_ID } from '../choices'
import { AppError } from '../errors'
import { LIMITS } from '../limits'
import type { Player } from '../records'
import { caseless, graphemes, isLongerThan, tidy } from '../language/text'

export type Names = Pick<Player, 'userName' | 'firstName' | 'lastName'>

export const GUEST: Player = { id: GUEST_ID, userName: 'Guest', firstName: '', lastName: '' }

export const withUserName = (players: readonly Player[], userName: string): Player | undefined =>
  players.find((player) => caseless(player.userName) === caseless(userName))

/** Tidies a player's names, and throws unless they are valid and the user name is free among `others`. */
export function parseNames(input: Names, others: readonly Player[]): Names {
  const names = {
    userName: tidy(input.userName),
    firstName: tidy(input.firstName),
    lastName: tidy(input.lastName),
  }
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(names.userName)) throw new AppError('emptyUserName')
  if (Object.values(names).some((name) => isLongerThan(name, LIMITS.name))) {
    throw new AppError('nameTooLong', { limit: LIMITS.name })
  }
  const holder = withUserName(others, names.userName)
  if (holder) throw new AppError('duplicateUserName', { name: holder.userName })
  return names
}

/** "Sam" for "Sam (2)". */
export const unnumbered = (userName: string): string => userName.replace(/(?<=\S)( \(\d{1,6}\))+$/, '')

function numbered(userName: string, number: number): string {
  if (number === 1) return userName
  const suffix = ` (${number})`
  return (
    graphemes(unnumbered(userName))
      .slice(0, LIMITS.name - suffix.length)
      .join('')
      .trimEnd() + suffix
  )
}

/** Of players who share a user name the first keeps it, and the next becomes "Sam (2)". */
export function withFreeUserNames(players: readonly Player[]): Player[] {
  const taken = new Set<string>()
  const lastNumbers = new Map<string, number>()
  return players.map((player) => {
    let number = lastNumbers.get(player.userName) ?? 1
    while (taken.has(caseless(numbered(player.userName, number)))) number++
    const userName = numbered(player.userName, number)
    lastNumbers.set(player.userName, number)
    taken.add(caseless(userName))
    return number === 1 ? player : { ...player, userName }
  })
}
