// What takes the place of the usual stage and buttons for a child who cannot read yet.
import type { Component } from 'vue'
import type { RoundView } from '../../../shared/round/view'
import FirstWordsActions from './FirstWordsActions.vue'
import FirstWordsStage from './FirstWordsStage.vue'

/** Nothing for a round at any other level. */
export function firstWordsScreen({ firstWords, match }: RoundView): {
  stage?: Component
  actions?: Component
} {
  if (!firstWords) return {}
  // Whoever runs a match needs the usual buttons.
  return { stage: FirstWordsStage, actions: match ? undefined : FirstWordsActions }
}
