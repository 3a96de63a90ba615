import type { GameScreen } from '../../play/game-screen'
import { hiddenTextWording } from '../hidden-text'
import PhraseStage from './PhraseStage.vue'

export const phrase: GameScreen = {
  ...hiddenTextWording('phrase'),
  stage: PhraseStage,
  secretTitle: 'secret.title.phrase',
}
