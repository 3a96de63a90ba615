// The parts that puzzles of every source are made of.
import { GAMES, type GameId } from '../../shared/games'

export interface Entry {
  text: string
  difficulty?: string
  category?: string
  clue?: string
  picture?: string
}

export const fromEntry = ({ text, category, clue, picture }: Entry) => ({
  secret: text,
  category,
  clue,
  picture,
})

export const allowance = (game: GameId, missesAllowed: number) =>
  GAMES[game].hasAllowance ? { missesAllowed } : {}
