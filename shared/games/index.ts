import type { GameId } from '../choices'
import type { Game } from './game'
import { hangman } from './hangman'
import { letter } from './letter'
import { phrase } from './phrase'

export const GAMES: Record<GameId, Game> = { letter, phrase, hangman }
