// The category or word list that is named above the board.
import { groupBy } from '../collections'
import { sameAnswer } from '../games/hidden-text'
import type { Alphabet } from '../language/alphabet'
import type { RoundView } from '../round/view'
import type { Shortlist } from './types'

export interface PoolEntry {
  text: string
  clue?: string
  picture?: string
}

/** The entries that have this many tiles. */
export type Pool = (length: number) => readonly (PoolEntry & { tiles: string[] })[]

export function createPool(entries: readonly PoolEntry[], alphabet: Alphabet): Pool {
  const tiled = entries.map((entry) => ({ ...entry, tiles: alphabet.tiles(entry.text) }))
  const byLength = groupBy(tiled, (entry) => entry.tiles.length)
  return (length) => byLength.get(length) ?? []
}

/** First words shows the picture without the text. */
export const hasClueIn = ({ clue }: RoundView, entry: PoolEntry): boolean =>
  clue !== undefined && (!clue.text || entry.clue === clue.text) && entry.picture === clue.picture

/** The entries that would look as this round does, and ahead of them those that also have the clue in view. */
export function shortlistsOf(pool: Pool, view: RoundView, alphabet: Alphabet): Shortlist[] {
  const { tiles } = view
  const free = new Set(view.keys.filter((key) => key.state === 'free').map((key) => key.letter))
  const rejected = view.guesses.filter((guess) => guess.solve && !guess.hit)
  function showsAs(written: string, place: number): boolean {
    const shown = tiles[place]?.text
    if (shown !== null) return written === shown
    const keys = alphabet.keysFor(written)
    return keys.length > 0 && keys.every((key) => free.has(key))
  }

  const fitting = pool(tiles.length).filter(
    (entry) =>
      entry.tiles.every(showsAs) && !rejected.some(({ text }) => sameAnswer(text, entry.text, alphabet)),
  )
  const clued = fitting.filter((entry) => hasClueIn(view, entry))
  const answersOf = (entries: typeof fitting) =>
    entries.map((entry) =>
      entry.tiles
        .filter((_, place) => tiles[place]?.text === null)
        .map((written) => alphabet.keysFor(written)),
    )
  const shortlists: Shortlist[] = [
    { scope: 'clue', answers: answersOf(clued) },
    { scope: view.list ? 'list' : 'category', answers: answersOf(fitting) },
  ]
  return shortlists.filter(({ answers }) => answers.length > 0)
}
