import { hiddenTextWording } from '../../frame/hidden-text'
import type { GameScreen } from '../../play/game-screen'
import PhraseStage from './PhraseStage.vue'

export const phrase: GameScreen = {
  ...hiddenTextWording('phrase'),
  stage: PhraseStage,
  secretTitle: 'secret.title.phrase',
}
