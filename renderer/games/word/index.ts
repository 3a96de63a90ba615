import { defineAsyncComponent as lazy } from 'vue'
import type { GameScreen } from '../../play/game-screen'
import { describeGuess, spokenBoard } from './wording'

export const word: GameScreen = {
  view: lazy(() => import('./WordView.vue')),
  stage: lazy(() => import('./WordStage.vue')),
  secretTitle: 'secret.title.word',
  keyLayout: 'alphabet',
  prompt: 'word.start',
  describeGuess,
  spokenBoard,
}
