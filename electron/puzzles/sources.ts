// Where a round's puzzle comes from: a pack, a word list, a friend, the calendar or a code.
import { alphabetOf, lettersFor } from '../../shared/language/alphabet'
import type { SecretRequest } from '../../shared/api'
import type { Challenge } from '../../shared/round/challenge'
import { parseDeck, type GameId, type WordGameId } from '../../shared/choices'
import { dailyEntry } from '../../shared/round/daily'
import { AppError } from '../../shared/errors'
import { GAMES } from '../../shared/games'
import { isBuiltIn, type Language } from '../../shared/language/languages'
import { DEFAULT_MISSES_ALLOWED, LIMITS } from '../../shared/limits'
import { isSingleWord, listProgress, type WordList } from '../../shared/lists/list'
import type { Preferences } from '../../shared/preferences'
import type { Puzzle } from '../../shared/records'
import { tidy } from '../../shared/language/text'
import { dealUnseen } from '../store/dealt'
import type { Context } from '../calls/context'
import { listWithId } from '../calls/lists'
import { preferencesOf, setPreferences } from '../calls/players'

interface Entry {
  text: string
  difficulty?: string
  category?: string
  clue?: string
  picture?: string
}

const fromEntry = ({ text, category, clue, picture }: Entry) => ({ secret: text, category, clue, picture })

const allowance = (game: GameId, missesAllowed: number) => (game === 'phrase' ? { missesAllowed } : {})

function builtIn({ packs }: Context, language: Language, game: GameId, category: string): Entry[] {
  if (game === 'letter') return alphabetOf({ language }).letters.map((text) => ({ text }))
  return packs.entries(language, game, category)
}

/** A choice that has nothing to deal, such as a category that this language lacks, gives way to a wider one. */
const orElse = <T>(narrow: T[], wider: () => T[]): T[] => (narrow.length > 0 ? narrow : wider())

/** Practice ends when no missed word is left: the player is then back on the whole list. */
async function listPool(
  context: Context,
  playerId: string,
  game: WordGameId,
  list: WordList,
  missedOnly: boolean,
): Promise<{ deck: string; pool: Entry[] }> {
  const playable = list.entries.filter(({ text }) => game === 'phrase' || isSingleWord(text))
  const whole = { deck: `list:${list.id}`, pool: playable }
  if (!missedOnly) return whole
  const progress = listProgress(list, await context.history.all())
  const missed = new Set(
    progress.filter((row) => row.playerId === playerId && row.toPractise).map((row) => row.text),
  )
  const pool = playable.filter(({ text }) => missed.has(text))
  if (pool.length > 0) return { deck: `missed:${list.id}`, pool }
  const { decks } = preferencesOf(context, playerId)
  setPreferences(context, playerId, { decks: { ...decks, [game]: whole.deck } })
  return whole
}

async function dealSecret(
  context: Context,
  playerId: string,
  game: GameId,
  choice: Preferences,
): Promise<Puzzle> {
  const { store, random } = context
  const deck = parseDeck(game === 'letter' ? 'all' : choice.decks[game])

  if (game !== 'letter' && deck.kind !== 'pack' && store.state.lists.some(({ id }) => id === deck.listId)) {
    const list = listWithId(context, deck.listId)
    const { id, name, language } = list
    const { pool, deck: from } = await listPool(context, playerId, game, list, deck.kind === 'missed')
    if (pool.length > 0) {
      const entry = dealUnseen(store.folder, { playerId, deck: `${game} ${from}` }, pool, random)
      const letters = lettersFor(
        language,
        list.entries.map(({ text }) => text),
      )
      return { ...fromEntry(entry), language, letters, source: 'list', list: { id, name } }
    }
  }

  const { language, difficulty } = choice
  const inCategory = orElse(
    builtIn(context, language, game, deck.kind === 'pack' ? deck.category : 'all'),
    () => builtIn(context, language, game, 'all'),
  )
  const pool = orElse(
    inCategory.filter((entry) => entry.difficulty === difficulty),
    () => inCategory,
  )
  const entry = dealUnseen(store.folder, { playerId, deck: `${game} ${language}` }, pool, random)
  return { ...fromEntry(entry), language, source: 'pack' }
}

export async function dealtPuzzle(context: Context, playerId: string, game: GameId): Promise<Puzzle> {
  const choice = preferencesOf(context, playerId)
  return { ...(await dealSecret(context, playerId, game, choice)), ...allowance(game, choice.missesAllowed) }
}

export function friendPuzzle(
  context: Context,
  playerId: string,
  game: GameId,
  request: SecretRequest,
): Puzzle {
  const choice = preferencesOf(context, playerId)
  const { language = choice.language, missesAllowed = choice.missesAllowed } = request
  const letters = game === 'letter' ? undefined : lettersFor(language, [tidy(request.secret)])
  const secret = GAMES[game].parseSecret(request.secret, alphabetOf({ language, letters }))
  if (!Number.isInteger(missesAllowed) || missesAllowed < 0 || missesAllowed > LIMITS.missesAllowed) {
    throw new AppError('missesAllowed', { limit: LIMITS.missesAllowed })
  }
  return { secret, language, letters, source: 'friend', ...allowance(game, missesAllowed) }
}

export function dailyPuzzle(context: Context, game: GameId, language: Language, day: string): Puzzle {
  const entry = dailyEntry(builtIn(context, language, game, 'all'), `${game} ${language}`, day)
  return { ...fromEntry(entry), language, source: 'daily', day, ...allowance(game, DEFAULT_MISSES_ALLOWED) }
}

export function challengePuzzle(context: Context, { game, fromPack, ...puzzle }: Challenge): Puzzle {
  const pool = fromPack && isBuiltIn(puzzle.language) ? builtIn(context, puzzle.language, game, 'all') : []
  const entry = pool.find(({ text }) => text === puzzle.secret)
  return { ...(entry && fromEntry(entry)), ...puzzle, source: 'challenge' }
}
