import type { GameId } from '../../shared/games'
import type { GameScreen } from '../play/game-screen'
import { hangman } from './hangman'
import { letter } from './letter'
import { phrase } from './phrase'
import { spell } from './spell'
import { word } from './word'

export const GAME_SCREENS: Record<GameId, GameScreen> = { letter, word, phrase, hangman, spell }
