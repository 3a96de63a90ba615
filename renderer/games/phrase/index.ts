import { hiddenTextWording } from '../hidden-text'
import type { GameScreen } from '../screen'
import PhraseStage from './PhraseStage.vue'

export const phrase: GameScreen = { ...hiddenTextWording, tab: 'phrase', stage: PhraseStage }
