import type { GuessView } from '../round/view'
import type { Assessment, Review, Verdict } from './types'

const PRAISE: Partial<Record<Verdict, number>> = { best: 2, good: 2, lucky: 1 }
const BLAME: Partial<Record<Verdict, number>> = { poor: 2, unlucky: 1 }

/** The guesses that a review opens on. Of equals it takes the first. */
export function highlightsOf(
  guesses: readonly GuessView[],
  assessments: Review['assessments'],
): Pick<Review, 'best' | 'costliest'> {
  const judged = guesses.map(({ hit, found, hinted }, turn) => {
    const asAnswer: Pick<Assessment, 'verdict' | 'merit'> = { verdict: hit ? 'good' : 'poor', merit: found }
    const { verdict, merit } = assessments[turn] ?? asAnswer
    return { turn, hinted, merit, praise: PRAISE[verdict] ?? 0, blame: BLAME[verdict] ?? 0 }
  })
  const [best] = judged
    .filter((guess) => guess.praise)
    .sort((a, b) => Number(a.hinted) - Number(b.hinted) || b.praise - a.praise || b.merit - a.merit)
  const [costliest] = judged
    .filter((guess) => guess.blame)
    .sort((a, b) => b.blame - a.blame || a.merit - b.merit)
  return { best: best?.turn, costliest: costliest?.turn }
}
