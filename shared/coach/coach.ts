// Puts the coach to work on rounds. A hint is made from a view, so it cannot know the secret.
import { GAMES } from '../games'
import type { Game } from '../games/game'
import type { Round } from '../records'
import { makeGuess, rewind } from '../round/replay'
import { replayOf, viewOf, type RoundView } from '../round/view'
import { boardCoach } from './board'
import { halvingCoach } from './halving'
import { wordHalvingCoach } from './halving-words'
import { highlightsOf } from './highlights'
import type { Advice, Coach, Knowledge, Review } from './types'

const COACHES: Record<NonNullable<Game['coach']>, Coach> = {
  halving: halvingCoach,
  halvingWords: wordHalvingCoach,
  words: boardCoach,
}

function coachOf({ game }: Pick<Round, 'game'>): Coach {
  const { coach } = GAMES[game]
  if (!coach) throw new Error(`${game} has no coach.`)
  return COACHES[coach]
}

export const hintFor = (view: RoundView, knowledge: Knowledge): Advice =>
  coachOf(view).advise(view, knowledge)

/** Plays a round afresh, without its clue, always taking the guess that `choose` makes of the view. */
export function playedBy(round: Round, choose: (view: RoundView) => string): RoundView {
  let played: Round = { ...rewind(round, 0), clueTurn: undefined, hintTurns: undefined }
  for (let view = viewOf(played); ; view = viewOf(played)) {
    if (view.status !== 'open') return view
    played = makeGuess(played, choose(view), round.startedAt)
  }
}

export function reviewOf(round: Round, knowledge: Knowledge): Review {
  const coach = coachOf(round)
  const replay = replayOf(round)
  const end = viewOf(round)
  const assessments = end.guesses.map((guess, turn) => {
    const [before, after] = [replay[turn], replay[turn + 1]]
    return guess.solve || !before || !after ? null : coach.assess({ before, guess, after, end }, knowledge)
  })
  const { status, misses, guesses } = playedBy(round, (view) => coach.advise(view, knowledge).letter)
  return {
    known: coach.knows(end, knowledge),
    assessments,
    coach: { won: status === 'won', misses, guesses: guesses.map(({ text }) => text) },
    ...highlightsOf(end.guesses, assessments),
  }
}
