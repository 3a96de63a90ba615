import type { Verdict } from './types'

export type Choice = 'best' | 'good' | 'poor'

/** The choice is judged apart from how it turned out. */
export function verdictOf(choice: Choice, hit: boolean): Verdict {
  if (choice === 'poor') return hit ? 'lucky' : 'poor'
  return hit ? choice : 'unlucky'
}
