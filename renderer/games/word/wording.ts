import { nearest } from '../../../shared/language/dictionary-order'
import { alphabetInView, type GuessView, type RoundView } from '../../../shared/round/view'
import { t } from '../../i18n'
import { spokenTiles } from '../../play/board-wording'
import type { Message } from '../../play/game-screen'

export const nearestIn = (round: RoundView) => nearest(round.guesses, alphabetInView(round)).words

export const describeGuess = ({ text, direction }: GuessView): Message => ({
  text: t(direction ? `word.comes.${direction}` : 'round.rightAnswer', { text }),
  tone: direction ? 'hint' : 'hit',
})

export function spokenBoard(round: RoundView): string {
  if (round.status !== 'open') return spokenTiles(round)
  const { low, high } = nearestIn(round)
  const start = spokenTiles({ ...round, tiles: round.tiles.slice(0, -1) })
  const facts = [
    low && `${t('word.after')} ${low}`,
    high && `${t('word.before')} ${high}`,
    start && t('word.begins', { start }),
  ]
  return facts.filter(Boolean).join('. ') || t('word.anyWord')
}
