// The wording that Phrase and Hangman share.
import type { GuessView, RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { spokenTiles } from '../play/board-wording'
import type { GameScreen, Message } from '../play/game-screen'
import { keyLabel } from '../play/presentation'

type HiddenTextGame = 'phrase' | 'hangman'

function describeGuess(
  game: HiddenTextGame,
  { text, hit, found, solve }: GuessView,
  round: RoundView,
): Message {
  const tone = hit ? 'hit' : 'miss'
  if (solve) return { text: t(hit ? 'round.rightAnswer' : 'round.wrongAnswer', { text }), tone }
  return {
    text: t(`round.${found > 1 ? 'hits' : tone}.${game}`, { letter: keyLabel(text, round), n: found }),
    tone,
  }
}

export const hiddenTextWording = (
  game: HiddenTextGame,
): Pick<GameScreen, 'describeGuess' | 'spokenBoard'> => ({
  // At First words the secret is a word in either game.
  describeGuess: (guess, round) => describeGuess(round.firstWords ? 'hangman' : game, guess, round),
  spokenBoard: spokenTiles,
})
