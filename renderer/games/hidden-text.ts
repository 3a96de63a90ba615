// The wording that Phrase and Hangman share.
import { upper } from '../../shared/language/alphabet'
import type { GuessView, RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { keyLabel } from '../play/key-rows'
import type { Message } from './screen'

function describeGuess({ text, hit, found, solve }: GuessView, round: RoundView): Message {
  const tone = hit ? 'hit' : 'miss'
  if (solve) return { text: t(hit ? 'round.rightAnswer' : 'round.wrongAnswer', { text }), tone }
  return {
    text: t(`round.${found > 1 ? 'hits' : tone}.${round.game}`, { letter: keyLabel(text, round), n: found }),
    tone,
  }
}

export const spokenTiles = ({ tiles, language }: RoundView): string =>
  tiles
    .map(({ text }) =>
      text === null ? t('round.blank') : text === ' ' ? t('round.space') : upper(text, language),
    )
    .join(', ')

export const missesLeftText = ({ missesLeft, firstWords }: RoundView): string =>
  missesLeft === undefined || firstWords ? '' : t('round.missesLeft', { n: missesLeft })

export const hiddenTextWording = { describeGuess, spokenBoard: spokenTiles }
