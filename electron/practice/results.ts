import { groupBy } from '../../shared/collections'
import { GAMES, type GameId } from '../../shared/games'
import { isOwn, type RoundSummary } from '../../shared/history/summary'
import { isBuiltIn, type Language } from '../../shared/language/languages'
import type { KnownEntry, KnownList } from '../../shared/lists/list'
import { entryKey } from '../../shared/lists/reading'
import { entryFor, listResults } from '../../shared/practice/results'
import { inPlayedOrder, needsPractice, type Calendar } from '../../shared/practice/standing'
import { listFinder } from '../lists/links'
import { openList } from '../lists/open'
import type { Entry } from '../puzzles/puzzle'
import type { Context } from '../context'
import { playerWithId } from '../session/session'

const calendarOf = (context: Context): Calendar => ({
  now: context.now(),
  dayOf: (time) => new Date(time).toDateString(),
})

/** A player's own finished rounds, in the order played. */
export const ownRounds = async (context: Context, playerId: string): Promise<readonly RoundSummary[]> =>
  inPlayedOrder((await context.history.ofPlayer(playerId)).filter(isOwn), context.now())

function resultsAmong(context: Context, listId: string, rounds: readonly RoundSummary[]) {
  const listsOf = listFinder(context.store, rounds)
  const played = rounds.filter((round) => isOwn(round) && listsOf(round).includes(listId))
  return listResults(openList(context.store, listId), played, calendarOf(context))
}

export const getListResults = async (context: Context, listId: string) =>
  resultsAmong(context, listId, inPlayedOrder(await context.history.all(), context.now()))

export const getPlayerResults = async (context: Context, listId: string, playerId: string) =>
  resultsAmong(context, listId, await ownRounds(context, playerId))

export type TrickyWord = { entry: KnownEntry; list: KnownList } | { entry: Entry; language: Language }

/** A player's words to practise that a list or a pack still holds, the longest waiting first. */
export async function trickyWords(context: Context, playerId: string, game: GameId): Promise<TrickyWord[]> {
  const rounds = await ownRounds(context, playerId)
  const listsOf = listFinder(context.store, rounds)
  const found = new Map<RoundSummary, TrickyWord>()

  for (const [listId, ofList] of groupBy(rounds, (round) => listsOf(round)[0])) {
    if (!listId) continue
    const list = openList(context.store, listId)
    for (const round of ofList) {
      const entry = entryFor(list, round)
      if (entry) found.set(round, { entry, list })
    }
  }
  for (const [language, ofPack] of groupBy(
    rounds.filter(({ category }) => category),
    (round) => round.language,
  )) {
    if (!isBuiltIn(language)) continue
    // A saying is too long for a game of words.
    const pools = new Set(['words', GAMES[game].pool] as const)
    const categories = new Set(ofPack.map(({ category }) => category))
    const entries = [...pools].flatMap((pool) =>
      [...categories].flatMap((category) => context.packs.entries(language, pool, category)),
    )
    const byText = new Map(entries.map((entry) => [entry.text, entry]))
    for (const round of ofPack) {
      const entry = byText.get(round.secret)
      if (entry) found.set(round, { entry, language })
    }
  }

  const waiting = new Map<string, TrickyWord>()
  for (const round of rounds) {
    const word = found.get(round)
    if (!word) continue
    const key = `${round.language} ${entryKey(word.entry.text, round.language)}`
    waiting.delete(key)
    if (needsPractice(round)) waiting.set(key, word)
  }
  return [...waiting.values()]
}

export async function countTrickyWords(context: Context, playerId: string, game: GameId): Promise<number> {
  playerWithId(context, playerId)
  return (await trickyWords(context, playerId, game)).length
}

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
