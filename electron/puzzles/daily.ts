import type { Daily, DailyRequest } from '../../shared/api'
import { AppError } from '../../shared/errors'
import { GAMES, takesFrom } from '../../shared/games'
import type { Language } from '../../shared/language/languages'
import { DEFAULT_MISSES_ALLOWED } from '../../shared/limits'
import type { Puzzle } from '../../shared/records'
import {
  DAILY_SERIES,
  dailyEntry,
  dailyStreak,
  HARD_MISSES_ALLOWED,
  hardDailyText,
  isSameSeries,
  localDay,
  seriesOf,
  type Series,
} from '../../shared/round/daily'
import { isOpen } from '../../shared/round/replay'
import { viewOf } from '../../shared/round/view'
import { roundInView } from '../session/in-view'
import { preferencesOf } from '../session/player'
import { allowance, dealable, fromEntry, type Opening, type Seat } from './puzzle'

/** A player's finished daily puzzles in the language that they play in. */
export async function dailiesOf({ context, playerId }: Omit<Seat, 'game'>) {
  const { language } = preferencesOf(context, playerId)
  return (await context.history.ofPlayer(playerId)).filter(
    (round) => round.day && round.language === language,
  )
}

async function roundsOfSeries(seat: Seat, series: Series) {
  if (!takesFrom(seat.game, series.level ? 'hardDaily' : 'daily')) throw new AppError('notInGame')
  return (await dailiesOf(seat)).filter((round) => isSameSeries(round, series))
}

/** The page names the time zone, because Chromium follows a change of it and Node does not. */
export async function todaysDaily(seat: Seat, timeZone: string): Promise<Daily> {
  const { context, game } = seat
  const dailies = await roundsOfSeries(seat, { game })
  const day = localDay(context.now(), timeZone)
  const today = dailies.find((round) => round.day === day)
  return {
    day,
    streak: dailyStreak(dailies, day),
    played: today && viewOf(await context.history.round(today.id)),
  }
}

type Drawn = Omit<Puzzle, 'language' | 'source'>

function usualPuzzle({ context, game }: Seat, language: Language, day: string): Drawn {
  const pool = dealable(game, language, context.packs.dailyPool(language, GAMES[game].pool))
  const entry = dailyEntry(pool, `${game} ${language}`, day)
  return { ...fromEntry(entry), ...allowance(game, DEFAULT_MISSES_ALLOWED) }
}

/** It names no category, and has a clue only where the pack has its secret. */
function hardPuzzle(seat: Seat, language: Language, day: string): Drawn {
  const { context, game } = seat
  const usual = DAILY_SERIES.filter((one) => !one.level && GAMES[one.game].pool === GAMES[game].pool).map(
    (one) => usualPuzzle({ ...seat, game: one.game }, language, day).secret,
  )
  const secret = hardDailyText(context.packs.hardPool(language, game), day, usual)
  const { clue, picture } =
    context.packs.entries(language, GAMES[game].pool).find(({ text }) => text === secret) ?? {}
  return { secret, clue, picture, level: 'hard', ...allowance(game, HARD_MISSES_ALLOWED) }
}

export async function dailyOpening(seat: Seat, request: DailyRequest): Promise<Opening> {
  const { context, playerId, game } = seat
  const series = { game, level: request.level }
  const dailies = await roundsOfSeries(seat, series)
  const today = localDay(context.now(), request.timeZone)
  const { day = today } = request
  if (day > today) throw new AppError('dayToCome')
  if (dailies.some((round) => round.day === day))
    throw new AppError(day === today ? 'dailyPlayed' : 'dayPlayed')

  const { language } = preferencesOf(context, playerId)
  const inView = roundInView(context, playerId, game)
  if (
    inView?.puzzle.day === day &&
    inView.puzzle.language === language &&
    isOpen(inView) &&
    isSameSeries(seriesOf(inView), series)
  )
    return { resumes: inView }
  const drawn = (series.level ? hardPuzzle : usualPuzzle)(seat, language, day)
  return { puzzle: { ...drawn, language, source: 'daily', day, ...(day < today && { late: true }) } }
}
