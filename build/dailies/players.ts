// Simulated players, by whom a daily puzzle's hardness and fairness are measured.
import { join } from 'node:path'
import { Packs } from '../../electron/packs/packs'
import { createKnowledge, readTiers } from '../../electron/worker/knowledge'
import { hintFor, playedBy } from '../../shared/coach/coach'
import { tally } from '../../shared/collections'
import type { GameId } from '../../shared/games'
import { alphabetOf, keysIn } from '../../shared/language/alphabet'
import { rankOf, stemOf } from '../../shared/language/dictionary-order'
import type { Language } from '../../shared/language/languages'
import { LIMITS } from '../../shared/limits'
import type { Round } from '../../shared/records'
import { ROOT } from '../packs/inputs'

export const packs = new Packs(join(ROOT, 'electron/packs/data'))
const knowledgeOf = createKnowledge(packs.folder)

/** A person usually sees the answer once this share of its letters shows. */
export const RECOGNISED_AT = 0.6

export function playersIn(language: Language) {
  const alphabet = alphabetOf({ language }, 3)
  const vocabulary = readTiers(packs.folder, language).flat()
  const wordsWith = tally(vocabulary.flatMap((word) => [...new Set(keysIn(word, alphabet))]))
  const commonestFirst = alphabet.letters.toSorted(
    (a, b) => (wordsWith.get(b) ?? 0) - (wordsWith.get(a) ?? 0),
  )

  const stemOfWord = (word: string) => stemOf(rankOf(word, alphabet))
  const startsOf = (stem: string) => Array.from(stem, (_, last) => stem.slice(0, last + 1))
  const wordsStarting = tally(vocabulary.map(stemOfWord).flatMap(startsOf))

  return {
    /** The misses of someone who tries the commonest letters first, until this share of the letters shows. */
    missesByFrequency(secret: string, share = 1): number {
      const keys = keysIn(secret, alphabet)
      let [shown, misses] = [0, 0]
      for (const letter of commonestFirst) {
        if (shown >= share * keys.length) break
        const found = keys.filter((key) => key === letter).length
        shown += found
        if (found === 0) misses++
      }
      return misses
    },

    /** Those of the coach, which sees no category and no clue. In Hangman it stops at the seventh. */
    missesOfCoach(game: GameId, secret: string): number {
      const round: Round = {
        id: 'measured',
        playerId: 'coach',
        game,
        rulesVersion: 1,
        startedAt: new Date(0).toISOString(),
        puzzle: { secret, language, source: 'friend', missesAllowed: LIMITS.missesAllowed },
        guesses: [],
      }
      return playedBy(round, (view) => hintFor(view, knowledgeOf(view)).letter).misses
    },

    /**
     * The guesses in Word of someone who settles one letter after another, by halving those that may come next,
     * and names the word once at most three of the vocabulary's begin so.
     */
    guessesByLetter(secret: string): number {
      const { length } = alphabet.order.letters
      const letters = alphabet.order.letters.map(stemOfWord)
      let guesses = 1
      for (const start of ['', ...startsOf(stemOfWord(secret))].slice(0, -1)) {
        if (start && (wordsStarting.get(start) ?? 0) <= 3) break
        const possible = start ? letters.filter((next) => wordsStarting.has(start + next)).length : length
        guesses += Math.log2(Math.max(1, possible))
      }
      return guesses
    },
  }
}
