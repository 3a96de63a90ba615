// A round in words: for the message line, and for those who hear the board instead of seeing it.
import { upper } from '../../shared/language/alphabet'
import type { GuessView, RoundView } from '../../shared/round/view'
import { calendarDay, t } from '../i18n'
import type { Message } from './useRound'

export function describeGuess(
  { text, hit, found, solve, direction }: GuessView,
  { game, language }: RoundView,
): string {
  if (solve) return t(hit ? 'round.rightAnswer' : 'round.wrongAnswer', { text })
  const letter = upper(text, language)
  if (game === 'letter') return t(`round.${direction ?? 'isTheLetter'}`, { letter })
  if (!hit) return t(`round.miss.${game}`, { letter })
  return found > 1 ? t(`round.hits.${game}`, { letter, n: found }) : t(`round.hit.${game}`, { letter })
}

export function describeRound(round: RoundView): Message {
  const { game, status, turn, secret = '' } = round
  if (status === 'won') return { text: t('round.won', { n: turn, secret }), tone: 'hit' }
  if (status !== 'open')
    return { text: `${t(`round.${status}`)} ${t(`round.was.${game}`, { secret })}`, tone: 'miss' }
  const last = round.guesses.at(-1)
  if (!last) return { text: t('round.start'), tone: 'plain' }
  return { text: describeGuess(last, round), tone: last.hit ? 'hit' : game === 'letter' ? 'hint' : 'miss' }
}

export function spokenBoard({ game, status, tiles, keys, language }: RoundView): string {
  if (game === 'letter' && status === 'open') {
    const left = keys.filter((key) => key.state === 'free').map((key) => upper(key.letter, language))
    return t('round.lettersLeft', { n: left.length, first: left[0] ?? '', last: left.at(-1) ?? '' })
  }
  return tiles
    .map(({ text }) =>
      text === null ? t('round.blank') : text === ' ' ? t('round.space') : upper(text, language),
    )
    .join(', ')
}

export const missesLeftText = ({ missesLeft }: RoundView): string =>
  missesLeft === undefined ? '' : t('round.missesLeft', { n: missesLeft })

/** Where the puzzle came from, and its category. */
export function originOf({ source, category, list, day }: RoundView): string {
  const origin = day
    ? calendarDay(day)
    : source === 'friend' || source === 'challenge'
      ? t(`round.from.${source}`)
      : list?.name
  return [origin, category && t(`categories.${category}`)].filter(Boolean).join(' · ')
}
