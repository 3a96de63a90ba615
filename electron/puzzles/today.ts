// How a player stands with the daily puzzles.
import type { Today } from '../../shared/api'
import type { GameId } from '../../shared/games'
import type { RoundSummary } from '../../shared/history/summary'
import { LIMITS } from '../../shared/limits'
import { DAILY_SERIES, dailyStreak, isSameSeries, localDay, seriesOf } from '../../shared/round/daily'
import { playerOf } from '../../shared/round/player'
import { isOpen } from '../../shared/round/replay'
import type { Context } from '../context'
import { preferencesOf } from '../session/player'
import { dailiesOf } from './daily'

export async function getToday(context: Context, playerId: string, timeZone: string): Promise<Today> {
  const dailies = await dailiesOf({ context, playerId })
  const { language } = preferencesOf(context, playerId)
  const day = localDay(context.now(), timeZone)
  const open = context.store.state.current.filter(
    (round) => playerOf(round) === playerId && round.puzzle.language === language && isOpen(round),
  )
  const series = DAILY_SERIES.map((one) => {
    const own = dailies.filter((round) => isSameSeries(round, one))
    return {
      ...one,
      streak: dailyStreak(own, day),
      played: own.map(({ id, day = '', result, guessCount, late }) => ({
        id,
        day,
        result,
        guessCount,
        late,
      })),
      openDay: open.find((round) => isSameSeries(seriesOf(round), one))?.puzzle.day,
    }
  })
  return { day, series }
}

/** A day's puzzle is started, in whatever time zone, less than this long before the day ends here. */
const LONGEST_DAY_MS = 50 * 3_600_000

/** Asked at every launch, so it looks among the newest rounds, unless those do not reach back far enough. */
async function playedToday(context: Context, playerId: string, timeZone: string): Promise<RoundSummary[]> {
  const { newest } = await context.history.overview()
  const now = context.now()
  const mayLackSome =
    newest.length === LIMITS.page && now.getTime() - Date.parse(newest[0]?.endedAt ?? '') < LONGEST_DAY_MS
  const [day, { language }] = [localDay(now, timeZone), preferencesOf(context, playerId)]
  return (mayLackSome ? await context.history.ofPlayer(playerId) : newest).filter(
    (round) => round.day === day && round.playerId === playerId && round.language === language,
  )
}

export const hasPlayedToday = async (context: Context, playerId: string, timeZone: string) =>
  (await playedToday(context, playerId, timeZone)).length > 0

export const hasPlayedDaily = async (context: Context, playerId: string, game: GameId, timeZone: string) =>
  (await playedToday(context, playerId, timeZone)).some((round) => isSameSeries(round, { game }))
