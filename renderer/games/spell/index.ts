import { defineAsyncComponent as lazy } from 'vue'
import { t } from '../../i18n'
import { spokenTiles } from '../../play/board-wording'
import type { GameScreen } from '../../play/game-screen'

export const spell: GameScreen = {
  view: lazy(() => import('./SpellView.vue')),
  stage: lazy(() => import('./SpellStage.vue')),
  listButton: 'tabs.spell',
  describeGuess: ({ text, hit }) => ({ text: t('spell.typed', { text }), tone: hit ? 'hit' : 'miss' }),
  describeWin: ({ secret = '' }) => t('spell.won', { secret }),
  spokenBoard: spokenTiles,
}
