import type { RoundSummary } from '../../shared/history/summary'
import type { WordProgress } from '../../shared/lists/list'
import { listResults } from '../../shared/practice/results'
import { inPlayedOrder, needsPractice, type Calendar } from '../../shared/practice/standing'
import { isOwn } from '../../shared/round/player'
import type { Context } from '../context'
import { listFinder } from '../lists/links'
import { openList } from '../lists/open'

const calendarOf = (context: Context): Calendar => ({
  now: context.now(),
  dayOf: (time) => new Date(time).toDateString(),
})

/** A player's own finished rounds, in the order played. */
export const ownRounds = async (context: Context, playerId: string): Promise<readonly RoundSummary[]> =>
  inPlayedOrder(await context.history.ofPlayer(playerId), context.now())

function resultsAmong(context: Context, listId: string, rounds: readonly RoundSummary[]) {
  const listsOf = listFinder(context.store, rounds)
  const played = rounds.filter((round) => isOwn(round) && listsOf(round).includes(listId))
  return listResults(openList(context.store, listId), played, calendarOf(context))
}

export const getListResults = async (context: Context, listId: string) =>
  resultsAmong(context, listId, inPlayedOrder(await context.history.all(), context.now()))

export const getPlayerResults = async (context: Context, listId: string, playerId: string) =>
  resultsAmong(context, listId, await ownRounds(context, playerId))

/** The finished rounds of the run that a round belongs to. */
export async function getRunWords(context: Context, roundId: string) {
  const { playerId, puzzle } = await context.history.round(roundId)
  const rounds = (await ownRounds(context, playerId)).filter(({ run }) => run && run.id === puzzle.run?.id)
  return rounds.map((round) => ({
    text: round.secret,
    language: round.language,
    toPractise: needsPractice(round),
  }))
}

export async function getListProgress(context: Context, listId: string): Promise<WordProgress[]> {
  const results = await getListResults(context, listId)
  return results.map(({ playerId, text, played, won, missed, state }) => ({
    playerId,
    text,
    played,
    won,
    missed,
    toPractise: state === 'practise',
  }))
}
