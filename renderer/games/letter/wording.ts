import { upper } from '../../../shared/language/alphabet'
import type { GuessView, RoundView } from '../../../shared/round/view'
import { t } from '../../i18n'
import { spokenTiles } from '../../play/board-wording'
import type { Message } from '../../play/game-screen'

export const describeGuess = ({ text, hit, direction }: GuessView, { language }: RoundView): Message => ({
  text: t(`round.${direction ?? 'isTheLetter'}`, { letter: upper(text, language) }),
  tone: hit ? 'hit' : 'hint',
})

export function spokenBoard(round: RoundView): string {
  if (round.status !== 'open') return spokenTiles(round)
  const left = round.keys
    .filter((key) => key.state === 'free')
    .map((key) => upper(key.letter, round.language))
  return t('round.lettersLeft', { n: left.length, first: left[0] ?? '', last: left.at(-1) ?? '' })
}
