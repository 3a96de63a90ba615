import { hangman } from './hangman'
import { letter } from './letter'
import { phrase } from './phrase'

export const GAMES = { letter, phrase, hangman }

export type GameId = keyof typeof GAMES
export const GAME_IDS = Object.keys(GAMES) as GameId[]
