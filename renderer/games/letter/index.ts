import type { GameScreen } from '../../play/game-screen'
import LetterStage from './LetterStage.vue'
import { describeGuess, spokenBoard } from './wording'

export const letter: GameScreen = {
  stage: LetterStage,
  secretTitle: 'secret.title.letter',
  // In a game of before or after, the keys are the alphabet to look at.
  keyLayout: 'alphabet',
  describeGuess,
  spokenBoard,
}
