import type { Daily } from '../../shared/api'
import { AppError } from '../../shared/errors'
import { GAMES, takesFrom } from '../../shared/games'
import { DEFAULT_MISSES_ALLOWED, LIMITS } from '../../shared/limits'
import { dailyEntry, dailyStreak, localDay } from '../../shared/round/daily'
import { viewOf } from '../../shared/round/view'
import { roundInView } from '../session/in-view'
import { preferencesOf } from '../session/player'
import { allowance, dealable, fromEntry, type Opening, type Seat } from './puzzle'

/** The page names the time zone, because Chromium follows a change of it and Node does not. */
export async function todaysDaily(seat: Seat, timeZone: string): Promise<Daily> {
  const { context, playerId, game } = seat
  if (!takesFrom(game, 'daily')) throw new AppError('notInGame')
  const { language } = preferencesOf(context, playerId)
  const day = localDay(context.now(), timeZone)
  const dailies = (await context.history.ofPlayer(playerId)).filter(
    (round) => round.day && round.game === game && round.language === language,
  )
  const today = dailies.find((round) => round.day === day)
  return {
    day,
    streak: dailyStreak(dailies, day),
    played: today && viewOf(await context.history.round(today.id)),
  }
}

/** A day's puzzle is started, in whatever time zone, less than this long before the day ends here. */
const LONGEST_DAY_MS = 50 * 3_600_000

/** Asked at every launch, so it looks among the newest rounds, unless those do not reach back far enough. */
export async function isDailyPlayed(seat: Seat, timeZone: string): Promise<boolean> {
  const { context, playerId, game } = seat
  const { newest } = await context.history.overview()
  const now = context.now()
  if (newest.length === LIMITS.page && now.getTime() - Date.parse(newest[0]?.endedAt ?? '') < LONGEST_DAY_MS)
    return (await todaysDaily(seat, timeZone)).played !== undefined
  const [day, { language }] = [localDay(now, timeZone), preferencesOf(context, playerId)]
  return newest.some(
    (one) => one.day === day && one.playerId === playerId && one.game === game && one.language === language,
  )
}

export async function dailyOpening(seat: Seat, timeZone: string): Promise<Opening> {
  const { context, playerId, game } = seat
  const { day, played } = await todaysDaily(seat, timeZone)
  if (played) throw new AppError('dailyPlayed')
  const { language } = preferencesOf(context, playerId)
  const inView = roundInView(context, playerId, game)
  if (inView?.puzzle.day === day && inView.puzzle.language === language) return { resumes: inView }
  const pool = dealable(game, language, context.packs.dailyPool(language, GAMES[game].pool))
  const entry = dailyEntry(pool, `${game} ${language}`, day)
  const allowed = allowance(game, DEFAULT_MISSES_ALLOWED)
  return { puzzle: { ...fromEntry(entry), language, source: 'daily', day, ...allowed } }
}
