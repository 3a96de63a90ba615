import { groupBy } from '../../shared/collections'
import { GAMES, type GameId } from '../../shared/games'
import type { RoundSummary } from '../../shared/history/summary'
import { isBuiltIn, type Language } from '../../shared/language/languages'
import type { KnownEntry, KnownList } from '../../shared/lists/list'
import { entryKey } from '../../shared/lists/reading'
import { entryFor } from '../../shared/practice/results'
import { isRightAfterAll, needsPractice } from '../../shared/practice/standing'
import type { Context } from '../context'
import { listFinder } from '../lists/links'
import { openList } from '../lists/open'
import type { Entry } from '../packs/packs'
import { playerWithId } from '../session/player'
import { ownRounds } from './results'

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
    if (needsPractice(round) && !isRightAfterAll(round, word.entry.text)) waiting.set(key, word)
  }
  return [...waiting.values()]
}

export async function countTrickyWords(context: Context, playerId: string, game: GameId): Promise<number> {
  playerWithId(context, playerId)
  return (await trickyWords(context, playerId, game)).length
}
