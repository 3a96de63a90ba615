// Where a round's puzzle comes from.
import type { RoundRequest, SecretRequest } from '../../shared/api'
import { AppError } from '../../shared/errors'
import { GAMES, takesFrom } from '../../shared/games'
import { alphabetForNew, lettersFor } from '../../shared/language/keyboard'
import { isBuiltIn } from '../../shared/language/languages'
import { isLongerThan, tidy } from '../../shared/language/text'
import { LIMITS } from '../../shared/limits'
import { LIST_LIMITS } from '../../shared/lists/reading'
import type { Puzzle } from '../../shared/records'
import { parseCode } from '../../shared/round/challenge'
import { poolAt } from '../../shared/round/first-words'
import { preferencesOf } from '../session/player'
import { gapPuzzle } from './album-gap'
import { dailyOpening } from './daily'
import { dealtPuzzle } from './decks'
import { allowance, dealable, fromEntry, type Opening, type Seat } from './puzzle'
import { nextOfWork, revisionOpening, taskOpening } from './work'

type Source<Request> = (seat: Seat, request: Request) => Opening | Promise<Opening>

export function friendPuzzle({ context, playerId, game }: Seat, request: SecretRequest): Puzzle {
  if (!takesFrom(game, 'friend')) throw new AppError('notInGame')
  const choice = preferencesOf(context, playerId)
  const { language = choice.language, missesAllowed = choice.missesAllowed } = request
  const typed = tidy(request.secret)
  const letters = GAMES[game].pool === 'letters' ? undefined : lettersFor(language, [typed])
  const secret = GAMES[game].parseSecret(request.secret, alphabetForNew({ language, letters, secret: typed }))
  if (!Number.isInteger(missesAllowed) || missesAllowed < 0 || missesAllowed > LIMITS.missesAllowed) {
    throw new AppError('missesAllowed', { limit: LIMITS.missesAllowed })
  }
  const clue = tidy(request.clue ?? '')
  const { clueLength } = LIST_LIMITS
  if (isLongerThan(clue, clueLength)) throw new AppError('clueTooLong', { limit: clueLength })
  return {
    secret,
    language,
    letters,
    source: 'friend',
    ...(clue && { clue }),
    ...allowance(game, missesAllowed),
  }
}

const SOURCES: { [Request in RoundRequest as Request['kind']]: Source<Request> } = {
  deal: async (seat, { choice }) =>
    (!choice && (await nextOfWork(seat))) || { puzzle: await dealtPuzzle(seat) },
  task: taskOpening,
  revision: revisionOpening,
  secret: (seat, request) => ({ puzzle: friendPuzzle(seat, request) }),
  daily: dailyOpening,
  picture: (seat, request) => ({ puzzle: gapPuzzle(seat, request) }),
  challenge({ context: { packs } }, { code }) {
    const { game, fromPack, rulesVersion = 1, ...puzzle } = parseCode(code)
    const { language } = puzzle
    const pools = new Set([GAMES[game].pool, poolAt(game, 'first')])
    const pool =
      fromPack && isBuiltIn(language) ? [...pools].flatMap((one) => packs.entries(language, one)) : []
    const entry = dealable(game, language, pool).find(({ text }) => text === puzzle.secret)
    return { game, rulesVersion, puzzle: { ...(entry && fromEntry(entry)), ...puzzle, source: 'challenge' } }
  },
}

export const puzzleFor: Source<RoundRequest> = (seat, request) =>
  (SOURCES[request.kind] as Source<RoundRequest>)(seat, request)
