// The board in words.
import { upper } from '../../shared/language/alphabet'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { presentationOf } from './presentation'

export const spokenTiles = ({ tiles, language }: RoundView): string =>
  tiles
    .map(({ text }) =>
      text === null ? t('round.blank') : text === ' ' ? t('round.space') : upper(text, language),
    )
    .join(', ')

export const missesLeftText = (round: RoundView): string =>
  round.missesLeft !== undefined && presentationOf(round).hasCaptions
    ? t('round.missesLeft', { n: round.missesLeft })
    : ''

/** At First words the secret is a word, whatever the game. */
export const secretText = ({ game, firstWords, secret = '' }: RoundView): string =>
  t(`round.was.${firstWords ? 'word' : game}`, { secret })
