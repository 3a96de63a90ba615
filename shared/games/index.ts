import { GAME_IDS, type GameId } from '../choices'
import type { Game, Source } from './game'
import { hangman } from './hangman'
import { letter } from './letter'
import { phrase } from './phrase'
import { spell } from './spell'
import { word } from './word'

export { GAME_IDS, type GameId }

export const GAMES: Record<GameId, Game> = { letter, word, phrase, hangman, spell }

export const hasCodes = (game: GameId): boolean => GAMES[game].codeNumber !== undefined

export const takesFrom = (game: GameId, source: Source): boolean => GAMES[game].sources.includes(source)
