// The parts that puzzles of every source are made of.
import { GAMES, type GameId } from '../../shared/games'
import type { Puzzle, Round } from '../../shared/records'
import type { Context } from '../context'
import type { Entry } from '../packs/packs'

/** Who a puzzle is for. */
export interface Seat {
  context: Context
  playerId: string
  game: GameId
}

/** A code brings its own game and rules for letters. `resumes` is the round in view, where that is the one asked for. */
export type Opening =
  { puzzle: Puzzle; game?: GameId; rulesVersion?: Round['rulesVersion'] } | { resumes: Round }

export const fromEntry = ({ text, category, clue, picture }: Entry) => ({
  secret: text,
  category,
  clue,
  picture,
})

export const allowance = (game: GameId, missesAllowed: number) =>
  GAMES[game].allowance ? { missesAllowed } : {}

export const dealable = (game: GameId, language: string, entries: Entry[]): Entry[] =>
  GAMES[game].secretsAmong(entries, language)
