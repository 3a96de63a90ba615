import { hiddenTextWording } from '../hidden-text'
import type { GameScreen } from '../screen'
import HangmanStage from './HangmanStage.vue'

export const hangman: GameScreen = { ...hiddenTextWording, tab: 'hangman', stage: HangmanStage }
