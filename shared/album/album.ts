// The album follows from history: a built-in word that has a picture belongs to whoever has won it without a hint.
import type { RoundSummary } from '../history/summary'
import type { Language } from '../language/languages'

export interface AlbumPicture {
  picture: string
  /** A gap has none, so that it is still to be guessed. */
  word?: string
}

export interface AlbumPage {
  category: string
  pictures: AlbumPicture[]
}

export interface Album {
  language: Language
  pages: AlbumPage[]
  /** The languages in which the player has a picture, and this one. */
  languages: Language[]
}

/** What a finished round has brought its player. */
export interface Rewards {
  /** A picture that is new in the album. */
  picture?: string
  /** Its word has just become Learned. */
  isLearned: boolean
}

/** The clue does not matter: in First words it is the picture itself. */
export const earnsPicture = ({ result, hints }: Pick<RoundSummary, 'result' | 'hints'>): boolean =>
  result === 'won' && hints === 0

/** A list or a friend may write a word with other capitals. */
export const albumKey = (word: string, language: string): string =>
  `${language} ${word.toLocaleLowerCase(language)}`

/** `rounds` are one player's own. */
export const wordsWon = (rounds: readonly RoundSummary[]): Set<string> =>
  new Set(rounds.filter(earnsPicture).map(({ secret, language }) => albumKey(secret, language)))
