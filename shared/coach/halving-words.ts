// The coach of Word: it takes the middle one of the most familiar words that are left.
import { halfway, isBetween, keysOf, nearest, rankOf, type Rank } from '../language/dictionary-order'
import type { RoundView } from '../round/view'
import { alphabetInView } from './board'
import { adviseHalving, assessHalving } from './halving'
import type { Coach, Knowledge } from './types'

/** The words of the first tier that has any between the nearest guesses, with `also` if that lies there too. */
function wordsLeft(view: RoundView, knowledge: Knowledge, also?: string) {
  const alphabet = alphabetInView(view)
  const { bounds } = nearest(view.guesses, alphabet)
  const inBounds = (tier: Iterable<readonly [Rank, string]>) =>
    [...tier].filter(([rank]) => isBetween(rank, bounds))
  const spelled = halfway(bounds, alphabet)
  const known = knowledge
    .dictionary()
    .reduce<ReturnType<typeof inBounds>>((found, tier) => (found.length > 0 ? found : inBounds(tier)), [])
  const left = new Map([
    ...(known.length > 0 ? known : [[spelled, keysOf(spelled, alphabet)] as const]),
    ...inBounds(also ? [[rankOf(also, alphabet), also]] : []),
  ])
  const ranks = [...left.keys()].sort()
  return { ranks, words: ranks.map((rank) => left.get(rank) ?? ''), isKnown: known.length > 0 }
}

export const wordHalvingCoach: Coach = {
  advise(view, knowledge) {
    const { words, isKnown } = wordsLeft(view, knowledge)
    return { ...adviseHalving(words), ...(!isKnown && { basis: 'frequency' }) }
  },

  knows: (end, knowledge) =>
    knowledge.dictionary().some((tier) => tier.has(rankOf(end.secret ?? '', alphabetInView(end)))),

  assess({ before, guess, after }, knowledge) {
    const { ranks, words } = wordsLeft(before, knowledge, guess.text)
    const { bounds } = nearest(after.guesses, alphabetInView(after))
    const leftAfter = guess.hit ? 0 : ranks.filter((rank) => isBetween(rank, bounds)).length
    const assessment = {
      ...assessHalving(words, guess.text, leftAfter),
      advice: this.advise(before, knowledge),
    }
    // Nobody can count a dictionary: near the middle is as good as in it, and finding the word is never luck.
    const { before: above = 0, after: below = 0 } = assessment.split ?? {}
    const isNear = guess.hit || (assessment.split && Math.max(above, below) <= words.length * 0.58)
    return isNear ? { ...assessment, verdict: 'best', matchesAdvice: true } : assessment
  },
}
