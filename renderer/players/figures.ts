import type { Figures, Totals } from '../../shared/history/stats'
import { number, percent } from '../i18n'

/** Each figure of a set of rounds; undefined where there is no round to take it from. */
export const FIGURES = {
  rounds: (totals: Totals) => totals.rounds,
  correct: (totals: Totals) => totals.correct,
  guesses: (totals: Totals) => totals.guesses,
  winRate: ({ rounds, correct }: Totals) => (rounds > 0 ? correct / rounds : undefined),
  guessesPerWin: ({ correct, guessesInWins }: Totals & Partial<Figures>) =>
    guessesInWins ? guessesInWins / correct : undefined,
  bestStreak: (totals: Totals) => totals.bestStreak,
}

export type Figure = keyof typeof FIGURES

export function figureText(figure: Figure, totals: Totals): string {
  const value = FIGURES[figure](totals)
  return value === undefined ? '–' : figure === 'winRate' ? percent(value) : number(value)
}
