import { hangman } from './hangman'
import { letter } from './letter'
import { phrase } from './phrase'
import { spell } from './spell'
import { word } from './word'

export const GAMES = { letter, word, phrase, hangman, spell }

export type GameId = keyof typeof GAMES
export const GAME_IDS = Object.keys(GAMES) as GameId[]
