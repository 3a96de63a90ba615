import { resultMarks, type Series } from '../../shared/round/daily'
import type { RoundView } from '../../shared/round/view'
import { languageName, t } from '../i18n'

export const seriesName = ({ game, level }: Series): string =>
  [t(`tabs.${game}`), level && t('daily.hard')].filter(Boolean).join(' · ')

/** A finished daily puzzle, to send to someone who has yet to play it. */
export function resultText(round: RoundView): string {
  const { status, turn, language, day, late } = round
  if (status === 'open' || status === 'answered') return ''
  const outcome = [t(`results.${status}`), t('daily.guesses', { n: turn }), late && t('daily.late')]
  return [
    `Guesswork · ${seriesName(round)} · ${languageName(language)} · ${day}`,
    outcome.filter(Boolean).join(' · '),
    resultMarks(round),
  ]
    .join('\n')
    .trim()
}
