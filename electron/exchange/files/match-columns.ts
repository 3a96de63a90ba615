// What a table says of a match's round. Sides are numbered from 1, in the order of the `player` column.
import type { Round } from '../../../shared/records'
import { isMatchRound, matchViewOf, type MatchView } from '../../../shared/round/match'

const ofMatch = (cell: (match: MatchView) => string | number) => (round: Round) =>
  isMatchRound(round) ? cell(matchViewOf(round)) : ''

export const MATCH_COLUMNS = {
  match: ofMatch(({ id }) => id),
  match_round: ofMatch(({ number }) => number),
  // Not "3 : 4" or "3/4", which a spreadsheet would take for a time or a date.
  points: ofMatch(({ scores }) => scores.join(' | ')),
  guessed_by: ofMatch(({ moves }) => moves.map(({ side }) => side + 1).join(', ')),
}
