// The wording that Phrase and Hangman share.
import { upper } from '../../shared/language/alphabet'
import type { GuessView, RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import type { Message } from './screen'

function describeGuess({ text, hit, found, solve }: GuessView, { game, language }: RoundView): Message {
  const tone = hit ? 'hit' : 'miss'
  if (solve) return { text: t(hit ? 'round.rightAnswer' : 'round.wrongAnswer', { text }), tone }
  return {
    text: t(`round.${found > 1 ? 'hits' : tone}.${game}`, { letter: upper(text, language), n: found }),
    tone,
  }
}

export const spokenTiles = ({ tiles, language }: RoundView): string =>
  tiles
    .map(({ text }) =>
      text === null ? t('round.blank') : text === ' ' ? t('round.space') : upper(text, language),
    )
    .join(', ')

export const missesLeftText = ({ missesLeft }: RoundView): string =>
  missesLeft === undefined ? '' : t('round.missesLeft', { n: missesLeft })

export const hiddenTextWording = { describeGuess, spokenBoard: spokenTiles }
