import type { GameScreen } from '../../play/game-screen'
import { hiddenTextWording } from '../hidden-text'
import HangmanStage from './HangmanStage.vue'

export const hangman: GameScreen = {
  ...hiddenTextWording('hangman'),
  stage: HangmanStage,
  secretTitle: 'secret.title.hangman',
}
