// The state is a set of records, each with a key and a revision. Of two with the same key the later one
// counts, and a deletion is a record without a value. So copies from any moments merge, in any order.
import * as z from 'zod/mini'
import { GUEST_ID } from '../../shared/choices'
import { byId, uniqueBy } from '../../shared/collections'
import { assigneeOf, assignmentSchema } from '../../shared/players/assignments'
import { GUEST, withFreeUserNames } from '../../shared/players/names'
import {
  DEFAULT_SETTINGS,
  defaultPreferences,
  preferencesSchema,
  settingsSchema,
} from '../../shared/preferences'
import { gameSchema, idSchema, roundSchema, textSchema, timeSchema } from '../../shared/records'
import { slotOf } from '../../shared/round/replay'
import type { Raw } from './migrations'
import { parseFields, playerIn, roundIn } from './schema'

const fields =
  <T>(schema: z.ZodMiniType<T>, defaults?: unknown) =>
  (value: unknown) =>
    parseFields(schema, value, defaults)

const collection = <T>(parse: (value: unknown) => T | undefined, keyOf: (item: T) => string) => ({
  parse,
  keyOf,
})

/** A new collection is a line here. Items with a `playerId` go when that player does. */
const COLLECTIONS = {
  players: collection(playerIn, byId),
  preferences: collection(
    fields(z.extend(preferencesSchema, { playerId: idSchema }), defaultPreferences('en')),
    ({ playerId }) => playerId,
  ),
  /** The rounds in view. One that is finished is in history too. */
  current: collection(roundIn, slotOf),
  /** The help taken in a daily puzzle that was left before a guess. */
  dailyHelp: collection(
    fields(
      z.extend(z.pick(roundSchema, { playerId: true, hintTurns: true, clueTurn: true }), {
        series: z.string(),
        day: z.string(),
      }),
    ),
    ({ playerId, series }) => `${playerId} ${series}`,
  ),
  assignments: collection(fields(assignmentSchema), assigneeOf),
  /** The players of other computers whom imports leave out. */
  leftOut: collection(fields(z.object({ id: idSchema })), byId),
  /** The latest class file and move file from each computer. */
  openedFiles: collection(
    fields(z.object({ source: textSchema, savedAt: timeSchema })),
    ({ source }) => source,
  ),
  /** An id stays here even if it is imported again: it is what was stored before that is deleted. */
  deletedPlayers: collection(fields(z.object({ id: idSchema, into: z.optional(idSchema) })), byId),
  deletedLists: collection(fields(z.object({ id: idSchema })), byId),
}

const VALUES = {
  folderId: (value: unknown) => parseFields(idSchema, value),
  playerId: (value: unknown) => parseFields(idSchema, value) ?? GUEST_ID,
  game: (value: unknown) => parseFields(gameSchema, value) ?? 'hangman',
  settings: (value: unknown) => parseFields(settingsSchema, value, DEFAULT_SETTINGS) ?? DEFAULT_SETTINGS,
}

type Collections = typeof COLLECTIONS
export type Values = { [Kind in keyof typeof VALUES]: ReturnType<(typeof VALUES)[Kind]> } & {
  [Kind in keyof Collections]: NonNullable<ReturnType<Collections[Kind]['parse']>>[]
}

const collections = COLLECTIONS as Record<string, ReturnType<typeof collection<unknown>> | undefined>

export type StateRecord = { kind: string; key: string; revision: number; value?: unknown }

export const isStateRecord = (line: Raw): line is StateRecord =>
  typeof line.kind === 'string' && typeof line.key === 'string' && typeof line.revision === 'number'

export const addressOf = ({ kind, key }: Pick<StateRecord, 'kind' | 'key'>): string => `${kind} ${key}`

/** The latest record at each address. On a tie the one that comes last counts. */
export function latestRecords(records: Iterable<StateRecord>): Map<string, StateRecord> {
  const latest = new Map<string, StateRecord>()
  for (const record of records) {
    const address = addressOf(record)
    if (record.revision >= (latest.get(address)?.revision ?? -Infinity)) latest.set(address, record)
  }
  return latest
}

export function valuesOf(records: readonly StateRecord[]): Values {
  const latest = [...latestRecords(records).values()].filter(({ value }) => value !== undefined)
  const stored = (kind: string) => latest.filter((record) => record.kind === kind).map(({ value }) => value)
  const values = Object.fromEntries([
    ...Object.entries(VALUES).map(([kind, parse]) => [kind, parse(stored(kind)[0])]),
    ...Object.entries(COLLECTIONS).map(([kind, { parse }]) => [
      kind,
      stored(kind).flatMap((value) => parse(value) ?? []),
    ]),
  ]) as Values
  const guest = values.players.find(({ id }) => id === GUEST_ID) ?? GUEST
  // Copies that went separate ways may each have given a name to another player.
  const players = withFreeUserNames(uniqueBy([guest, ...values.players], byId))
  return {
    ...values,
    players,
    playerId: players.some(({ id }) => id === values.playerId) ? values.playerId : GUEST_ID,
  }
}

/** The items that only `items` has. A guess changes one of hundreds, so both are walked in step first. */
function differences(before: readonly unknown[], after: readonly unknown[]) {
  const dropped = new Set<unknown>()
  let next = 0
  for (const item of before) {
    if (item === after[next]) next++
    else dropped.add(item)
  }
  const added = after.slice(next).filter((item) => !dropped.delete(item))
  return { added, dropped: [...dropped] }
}

/** The records that make `changes` of `before`. Items are told apart by identity, so change none in place. */
export function recordsFor(before: Values, changes: Partial<Values>, revision: number): StateRecord[] {
  return Object.entries(changes).flatMap(([kind, value]): StateRecord[] => {
    const old = before[kind as keyof Values]
    const keyOf = collections[kind]?.keyOf
    if (value === old) return []
    if (!keyOf) return [{ kind, key: '', revision, value }]
    const { added, dropped } = differences(old as unknown[], value as unknown[])
    return [
      ...dropped.map((item) => ({ kind, key: keyOf(item), revision })),
      ...added.map((item) => ({ kind, key: keyOf(item), revision, value: item })),
    ]
  })
}
