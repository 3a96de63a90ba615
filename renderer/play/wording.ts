// A round in words, for the message line.
import type { RoundView } from '../../shared/round/view'
import { calendarDay, categoryName, t } from '../i18n'
import { secretText } from './board-wording'
import { screenOf, type Message } from './game-screen'
import { describeMatchRound } from './match-wording'

export function describeRound(round: RoundView): Message {
  const { game, status, turn, secret = '' } = round
  const ofMatch = describeMatchRound(round)
  if (ofMatch) return ofMatch
  if (status === 'answered') return { text: t('test.saved'), tone: 'plain' }
  if (status === 'won')
    return {
      text: screenOf(game).describeWin?.(round) ?? t('round.won', { n: turn, secret }),
      tone: 'hit',
    }
  if (status !== 'open') return { text: `${t(`round.${status}`)} ${secretText(round)}`, tone: 'miss' }
  const last = round.guesses.at(-1)
  if (!last) return { text: t(screenOf(game).prompt ?? 'round.start'), tone: 'plain' }
  return screenOf(game).describeGuess(last, round)
}

export const replaceQuestion = (open?: RoundView) => ({
  title: t('replace.title'),
  text: t(open?.day ? 'replace.daily' : 'replace.text'),
  yes: t('replace.yes'),
  no: t('replace.no'),
})

export const unplayedSecretQuestion = () => ({ ...replaceQuestion(), text: t('secret.unplayed') })

/** Where the puzzle came from, and its category. */
export function originOf({ source, category, list, day, level }: RoundView): string {
  const isGiven = source === 'friend' || source === 'challenge'
  const origin = day ? calendarDay(day) : isGiven ? t(`round.from.${source}`) : list?.name
  return [origin, day && level && t('daily.hard'), category && categoryName(category)]
    .filter(Boolean)
    .join(' · ')
}
