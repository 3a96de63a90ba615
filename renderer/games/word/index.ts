import { defineAsyncComponent as lazy } from 'vue'
import type { GameScreen } from '../screen'
import { describeGuess, spokenBoard } from './wording'

export const word: GameScreen = {
  tab: 'letter',
  view: lazy(() => import('./WordView.vue')),
  stage: lazy(() => import('./WordStage.vue')),
  prompt: 'word.start',
  describeGuess,
  spokenBoard,
}
