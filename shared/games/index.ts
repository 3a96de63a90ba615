import { hangman } from './hangman'
import { letter } from './letter'
import { phrase } from './phrase'
import { spell } from './spell'

export const GAMES = { letter, phrase, hangman, spell }

export type GameId = keyof typeof GAMES
export const GAME_IDS = Object.keys(GAMES) as GameId[]
