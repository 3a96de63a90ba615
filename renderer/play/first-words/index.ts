// First words is for a child who cannot read yet. All that sets its rounds apart on the page is in this folder.
import type { RoundView } from '../../../shared/round/view'
import type { Presentation } from '../presentation'
import FirstWordsActions from './FirstWordsActions.vue'
import FirstWordsStage from './FirstWordsStage.vue'

/** Nothing for a round at any other level. */
export function asFirstWords({ firstWords, match }: RoundView): Presentation | undefined {
  if (!firstWords) return undefined
  return {
    stage: FirstWordsStage,
    // Whoever runs a match needs the usual buttons.
    actions: match ? undefined : FirstWordsActions,
    // Children learn the small letters first.
    keyLabel: (letter) => letter,
    keyLayout: 'alphabet',
    hasLargeKeys: true,
    hasPictureAbove: false,
    hasCaptions: false,
  }
}
