import type { GameScreen } from '../screen'
import LetterStage from './LetterStage.vue'
import { describeGuess, spokenBoard } from './wording'

export const letter: GameScreen = { tab: 'letter', stage: LetterStage, describeGuess, spokenBoard }
