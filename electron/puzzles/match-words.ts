// Dealing for a match, which uses up none of anyone's own words.
import { parseDeck } from '../../shared/choices'
import { tally } from '../../shared/collections'
import type { GameId } from '../../shared/games'
import type { Match, Puzzle } from '../../shared/records'
import { starterOf } from '../../shared/round/match'
import type { Context } from '../context'
import { listPuzzle } from '../lists/follow'
import { openList } from '../lists/open'
import type { Entry } from '../packs/packs'
import { packPuzzle } from './pack-deck'
import { allowance } from './puzzle'

function leastDealt<T extends Entry>(pool: readonly T[], dealt: readonly string[]): readonly T[] {
  const times = tally(dealt)
  const timesOf = ({ text }: Entry): number => times.get(text) ?? 0
  const least = pool.reduce((least, entry) => Math.min(least, timesOf(entry)), Infinity)
  return pool.filter((entry) => timesOf(entry) === least)
}

/**
 * `dealt` holds this match's secrets so far, and `lastSeen` the one on the board. A word comes again only when
 * the pool is used up, and those of earlier matches wait for the rest, so that a class gets through its list.
 */
export async function matchPuzzle(
  context: Context,
  game: GameId,
  match: Match,
  { dealt, lastSeen }: { dealt: string[]; lastSeen: string[] },
): Promise<Puzzle> {
  const earlier = (await context.history.all()).filter(({ matchId }) => matchId).map(({ secret }) => secret)
  function pick<T extends Entry>(pool: readonly T[]): T {
    const fresh = [dealt, lastSeen, earlier].reduce(leastDealt<T>, pool)
    return fresh[Math.floor(context.random() * fresh.length)] as T
  }

  const { language, difficulty, missesAllowed } = match.words
  const deck = parseDeck(match.words.deck)
  const ref = context.store.state.lists.find(({ id }) => deck.kind !== 'pack' && id === deck.listId)
  if (ref && ref.entries > 0) {
    const list = openList(context.store, ref.id)
    return { ...listPuzzle(list, pick(list.entries), game), ...allowance(game, missesAllowed) }
  }
  const level = match.sides[starterOf(match)]?.level ?? difficulty
  const category = deck.kind === 'pack' ? deck.category : 'all'
  return packPuzzle(context, game, { language, category, level, missesAllowed }, pick)
}
