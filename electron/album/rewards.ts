import { albumKey, earnsPicture, wordsWon, type Rewards } from '../../shared/album/album'
import { AppError } from '../../shared/errors'
import { summarize, type RoundSummary } from '../../shared/history/summary'
import { isBuiltIn } from '../../shared/language/languages'
import { isOwn } from '../../shared/round/player'
import { isOpen } from '../../shared/round/replay'
import type { Context } from '../context'
import { becameLearned, roundsBefore } from '../practice/results'

async function newPicture(context: Context, round: RoundSummary): Promise<string | undefined> {
  const { secret, language } = round
  if (!isBuiltIn(language) || !earnsPicture(round)) return undefined
  const key = albumKey(secret, language)
  const entry = context.packs.pictured(language).find(({ text }) => albumKey(text, language) === key)
  if (!entry) return undefined
  // The length spares nearly every round the change of case.
  const alike = (await roundsBefore(context, round)).filter((one) => one.secret.length === secret.length)
  return wordsWon(alike).has(key) ? undefined : entry.picture
}

/** History is read only for a round that may have brought something. */
export async function getRewards(context: Context, roundId: string): Promise<Rewards> {
  const round = await context.history.round(roundId)
  if (isOpen(round)) throw new AppError('roundNotOver')
  if (!isOwn(round) || (await context.history.isWithheld(round))) return { isLearned: false }
  const summary = summarize(round)
  return { picture: await newPicture(context, summary), isLearned: await becameLearned(context, summary) }
}
