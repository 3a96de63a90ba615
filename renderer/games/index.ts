import type { GameId } from '../../shared/games'
import { hangman } from './hangman'
import { letter } from './letter'
import { phrase } from './phrase'
import type { GameScreen } from './screen'
import { spell } from './spell'
import { word } from './word'

export const GAME_SCREENS: Record<GameId, GameScreen> = { letter, word, phrase, hangman, spell }
