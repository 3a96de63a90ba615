// The merge of finished rounds: a set of plays. Computers that were cloned with a round on the board each
// play it in their own way, so one id can stand for several plays, and all of them are kept.
import { crc32 } from 'node:zlib'
import { GUEST_ID } from '../../shared/choices'
import { ascending, groupBy, isRecord } from '../../shared/collections'
import { isGuestId, isSitting } from '../../shared/players/guests'
import type { Raw } from './migrations'
import { revisionOf, roundIn } from './schema'

const OTHER_PLAY = /-p[0-9a-f]{8}$/
/** Leaves room for the mark of another play in an id's 64 characters. */
const LONGEST_ORIGIN = 54

export const idOf = (line: Raw): string => String(line.id ?? JSON.stringify(line))

/** The id with which a round was dealt. */
export const originOf = (round: Raw): string =>
  typeof round.id === 'string' ? round.id.replace(OTHER_PLAY, '').slice(0, LONGEST_ORIGIN) : idOf(round)

const movesIn = (guesses: unknown): string[] =>
  Array.isArray(guesses) ? guesses.map((guess) => (isRecord(guess) ? `${guess.at} ${guess.text}` : '')) : []

const movesOf = ({ guesses }: Raw): string[] => movesIn(guesses)

const endOf = ({ gaveUp }: Raw): Raw => (isRecord(gaveUp) ? gaveUp : {})

/** Whether `later` has all the guesses of `round`, at the same moments, or has taken them back. */
export function continues(later: Raw, round: Raw): boolean {
  const takenBack = movesIn(later.takenBack)
  const standing = (one: Raw) => movesOf(one).filter((move) => !takenBack.includes(move))
  const moves = standing(later)
  return (
    originOf(later) === originOf(round) &&
    movesIn(round.takenBack).every((move) => takenBack.includes(move)) &&
    standing(round).every((move, turn) => move === moves[turn])
  )
}

/** A round that only made way for another may have been played on elsewhere. */
const wasCutShort = (round: Raw): boolean => endOf(round).how === 'replaced'

function isSamePlay(a: Raw, b: Raw): boolean {
  const [aLeadsOn, bLeadsOn] = [continues(b, a), continues(a, b)]
  if ((aLeadsOn && wasCutShort(a)) || (bLeadsOn && wasCutShort(b))) return true
  if (!aLeadsOn || !bLeadsOn || endOf(a).at !== endOf(b).at) return !roundIn(a) || !roundIn(b)
  const sittings = [a, b].filter((round) => isSitting(String(round.playerId)) && !round.revision)
  return new Set(sittings.map(({ playerId }) => playerId)).size < 2
}

export interface MergeOptions {
  /** Rounds that are still being played. They keep their ids, and outlive copies of them that were cut short. */
  open?: readonly Raw[]
  /** Whom an id counts for. */
  ownerOf?: (playerId: string) => string | undefined
}

/** `isOneOwner`: both copies count for the same player. */
function meritsOf(round: Raw, owner: string | undefined, isOneOwner: boolean): number[] {
  const playerId = String(round.playerId)
  return [
    // A move that was made and taken back is two steps.
    roundIn(round) ? movesOf(round).length + 2 * movesIn(round.takenBack).length : -1,
    Number(!wasCutShort(round)),
    // Version 2 rewrote a merged player's rounds. A copy that still names who played it can be given back.
    Number(isOneOwner && playerId !== owner),
    revisionOf(round),
    // An earlier release that passes a round on leaves this out.
    Number('wordShown' in round),
    playerId === GUEST_ID ? 0 : isGuestId(playerId) ? 1 : 2,
  ]
}

const whoPlayed = ({ playerId, match, gaveUp }: Raw): string =>
  JSON.stringify([playerId, isRecord(match) && match.sides, gaveUp])

function isBetter(round: Raw, other: Raw, { ownerOf }: MergeOptions): boolean {
  const isAlike =
    whoPlayed(round) === whoPlayed(other) &&
    revisionOf(round) === revisionOf(other) &&
    round.wordShown === other.wordShown
  if (isAlike && continues(round, other) && continues(other, round)) return false
  const owner = ownerOf?.(String(round.playerId))
  const isOneOwner = owner !== undefined && owner === ownerOf?.(String(other.playerId))
  const theirs = meritsOf(other, owner, isOneOwner)
  const lead = meritsOf(round, owner, isOneOwner).map((merit, at) => merit - (theirs[at] ?? 0))
  return (lead.find(Boolean) ?? ascending(whoPlayed(other), whoPlayed(round))) > 0
}

export interface Play<T> {
  /** The first copy that was met, whose id the play keeps unless another has it. */
  first: T
  /** The copy that is kept. Of equal ones it is the first. */
  best: T
  /** `best`, under the play's id. */
  round: T
}

function otherIdOf(round: Raw): string {
  const mark = crc32(JSON.stringify([movesOf(round), whoPlayed(round)]))
  return `${originOf(round)}-p${mark.toString(16).padStart(8, '0')}`
}

/** One play for each that the copies hold. Those that come first keep their ids. */
export function mergeRounds<T extends Raw>(copies: readonly T[], options: MergeOptions = {}): Play<T>[] {
  const open = new Map(options.open?.map((round) => [idOf(round), round]))
  const isPlayedOn = (copy: Raw): boolean => {
    const round = open.get(idOf(copy))
    return round !== undefined && wasCutShort(copy) && continues(round, copy)
  }
  return [...groupBy(copies, originOf).values()].flatMap((namesakes) => {
    const plays: Omit<Play<T>, 'round'>[] = []
    for (const copy of namesakes.filter((one) => !isPlayedOn(one))) {
      const play = plays.find(({ best }) => isSamePlay(best, copy))
      if (!play) plays.push({ first: copy, best: copy })
      else if (isBetter(copy, play.best, options)) play.best = copy
    }
    const used = new Set<unknown>()
    return plays.map(({ first, best }) => {
      const id = used.has(first.id) || open.has(idOf(first)) ? otherIdOf(best) : first.id
      used.add(id)
      return { first, best, round: id === best.id ? best : { ...best, id } }
    })
  })
}
