// The coach of Word: it takes the middle one of the most familiar words that are left.
import {
  halfway,
  isBetween,
  nearest,
  rankOf,
  stemOf,
  type Bounds,
  type Rank,
} from '../language/dictionary-order'
import { alphabetInView, type RoundView } from '../round/view'
import { adviseHalving, assessHalving } from './halving'
import type { Advice, Coach, Knowledge } from './types'

/** The words of the first tier that has any between the nearest guesses, with `also` if that lies there too. */
function wordsLeft(view: RoundView, knowledge: Knowledge, also?: string) {
  const alphabet = alphabetInView(view)
  const { bounds } = nearest(view.guesses, alphabet)
  const inBounds = (tier: Iterable<readonly [Rank, string]>) =>
    [...tier].filter(([rank]) => isBetween(rank, bounds))
  const ranked = (word: string) => [rankOf(word, alphabet), word] as const
  const known = knowledge
    .dictionary()
    .reduce<ReturnType<typeof inBounds>>((found, tier) => (found.length > 0 ? found : inBounds(tier)), [])
  const left = new Map([
    ...(known.length > 0 ? known : [ranked(halfway(bounds, alphabet))]),
    ...inBounds(also ? [ranked(also)] : []),
  ])
  const ranks = [...left.keys()].sort()
  return { ranks, words: ranks.map((rank) => left.get(rank) ?? ''), isKnown: known.length > 0 }
}

function adviseByOrder(view: RoundView, knowledge: Knowledge): Advice {
  const { words, isKnown } = wordsLeft(view, knowledge)
  return { ...adviseHalving(words), ...(!isKnown && { basis: 'frequency' }) }
}

/** The shortest start of a word that neither of the nearest guesses has, or else all of it. */
function newStartOf(word: string, { low, high = '' }: Bounds, view: RoundView): string {
  const alphabet = alphabetInView(view)
  const starts = alphabet.tiles(word).map((_, last, tiles) => tiles.slice(0, last + 1).join(''))
  const isNew = (start: string) =>
    ![low, high].some((rank) => rank.startsWith(stemOf(rankOf(start, alphabet))))
  return starts.find(isNew) ?? word
}

/** The clue usually fits one word. To name that would end the round, so each hint gives one more of its letters. */
function adviseByClue(view: RoundView, knowledge: Knowledge): Advice | undefined {
  const alphabet = alphabetInView(view)
  const { bounds } = nearest(view.guesses, alphabet)
  const answer = knowledge
    .withClue(view)
    .find((word) => isBetween(rankOf(word, alphabet), bounds))
    ?.toLocaleLowerCase(view.language)
  if (!answer) return undefined
  const start = newStartOf(answer, bounds, view)
  const words = wordsLeft(view, knowledge, answer).words.filter((word) => word.startsWith(start))
  const others = words.filter((word) => word !== answer)
  return { ...adviseHalving(others.length > 0 ? others : words), scope: 'clue', start }
}

export const wordHalvingCoach: Coach = {
  advise: (view, knowledge) => adviseByClue(view, knowledge) ?? adviseByOrder(view, knowledge),

  knows: (end, knowledge) =>
    knowledge.dictionary().some((tier) => tier.has(rankOf(end.secret ?? '', alphabetInView(end)))),

  assess({ before, guess, after }, knowledge) {
    const { ranks, words } = wordsLeft(before, knowledge, guess.text)
    const { bounds } = nearest(after.guesses, alphabetInView(after))
    const leftAfter = guess.hit ? 0 : ranks.filter((rank) => isBetween(rank, bounds)).length
    const assessment = {
      ...assessHalving(words, guess.text, leftAfter),
      advice: adviseByOrder(before, knowledge),
    }
    // Nobody can count a dictionary: near the middle is as good as in it, and finding the word is never luck.
    const { before: above = 0, after: below = 0 } = assessment.split ?? {}
    const isNear = guess.hit || (assessment.split && Math.max(above, below) <= words.length * 0.58)
    if (isNear) return { ...assessment, verdict: 'best', matchesAdvice: true }
    const byClue = adviseByClue(before, knowledge)
    const followsClue = assessment.split && byClue?.start && guess.text.startsWith(byClue.start)
    return followsClue ? { ...assessment, advice: byClue, verdict: 'best', matchesAdvice: true } : assessment
  },
}
