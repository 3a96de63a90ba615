// A match in words.
import { graphemes } from '../../shared/language/text'
import type { Side } from '../../shared/records'
import { placesOf, setterOf, type MatchView } from '../../shared/round/match'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { useSession } from '../state/useSession'
import { secretText } from './board-wording'
import type { Message } from './game-screen'

export const sideName = (side?: Side): string =>
  side && 'name' in side ? side.name : useSession().nameOf(side?.playerId ?? '') || t('match.formerPlayer')

const LONGEST_IN_SENTENCE = 20

/** Shortened where it would push the board or the podium out of a small window. */
function nameAt({ sides }: MatchView, index = 0): string {
  const name = graphemes(sideName(sides[index]))
  return name.length > LONGEST_IN_SENTENCE
    ? `${name.slice(0, LONGEST_IN_SENTENCE - 1).join('')}…`
    : name.join('')
}

export const sidesText = (sides: readonly Side[]): string => sides.map(sideName).join(' · ')

export const roundText = ({ number, rounds }: MatchView): string => t('match.round', { number, rounds })

/** The start and the end of a round. Its guesses read as in any other. */
export function describeMatchRound(round: RoundView): Message | undefined {
  const { match, status, turn, secret = '' } = round
  if (!match) return undefined
  if (status === 'won')
    return { text: t('match.found', { name: nameAt(match, match.moves.at(-1)?.side), secret }), tone: 'hit' }
  if (status !== 'open') return { text: `${t('match.notFound')} ${secretText(round)}`, tone: 'miss' }
  if (turn > 0) return undefined
  return {
    text: `${t(match.alone ? 'match.alone' : 'match.starts', { name: nameAt(match, match.turn) })} ${t(match.listGone ? 'match.listGone' : 'round.start')}`,
    tone: 'plain',
  }
}

/** What a side is doing, in a word or two. */
export function roleOf(match: MatchView, side: number, isOpen: boolean): string {
  if (side === match.turn) return t(isOpen ? 'match.toPlay' : 'match.startsNext')
  if (isOpen && match.alone) return t('match.sitsOut')
  if (side !== setterOf({ ...match, number: match.number + Number(!isOpen) })) return ''
  return t(isOpen ? 'match.sitsOut' : 'match.setsNext')
}

export function resultText(match: MatchView): string {
  const winners = placesOf(match.scores).flatMap((place, side) => (place === 1 ? nameAt(match, side) : []))
  if (winners.length === match.sides.length) return t('match.draw')
  if (winners.length === 1) return t('match.wins', { name: winners.join() })
  return t('match.shared', { names: new Intl.ListFormat(document.documentElement.lang).format(winners) })
}

/** For those who hear the strip: the points of the last guess and whose turn it is, or the standings. */
export function spokenMatch(match: MatchView, isOpen: boolean): string {
  const scoreOf = (side: number) =>
    `${nameAt(match, side)}: ${t('match.points', { n: match.scores[side] ?? 0 })}.`
  const last = match.moves.at(-1)
  if (isOpen && !last) return `${roundText(match)}.`
  if (isOpen && last)
    return `${last.points > 0 ? scoreOf(last.side) : ''} ${t('match.turnOf', { name: nameAt(match, match.turn) })}`
  const standings = match.sides.map((_, side) => scoreOf(side)).join(' ')
  return match.over ? `${resultText(match)} ${standings}` : standings
}
