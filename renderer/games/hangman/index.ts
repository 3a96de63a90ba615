import { hiddenTextWording } from '../../frame/hidden-text'
import type { GameScreen } from '../../play/game-screen'
import HangmanStage from './HangmanStage.vue'

export const hangman: GameScreen = {
  ...hiddenTextWording('hangman'),
  stage: HangmanStage,
  secretTitle: 'secret.title.hangman',
}
