// Format version 1 of the data folder, described in docs/data.md.
import * as z from 'zod/mini'
import { GUEST_ID } from '../../shared/choices'
import { GUEST } from '../../shared/players/names'
import { DEFAULT_SETTINGS, preferencesSchema, settingsSchema } from '../../shared/preferences'
import { countSchema, gameSchema, idSchema, languageTagSchema, playerSchema } from '../../shared/records'
import { roundSchema, textSchema, timeSchema } from '../../shared/records'
import { isOpen, obeysRules } from '../../shared/round/replay'

export const FORMAT_VERSION = 1
export const SHELF_FILE = /^[0-9a-f-]{36}\.json$/

const header = <Name extends string>(format: Name) => ({
  format: z.literal(format),
  version: z.literal(FORMAT_VERSION),
})

// A refinement that meets a malformed record would crash on it; a pipe runs only after the shape has passed.
const refined = <T extends z.ZodMiniType>(schema: T, holds: (value: z.output<T>) => boolean) =>
  z.pipe(
    schema,
    z.custom<z.output<T>>((value) => holds(value as z.output<T>)),
  )

// Compiled, because History checks every stored round with it.
export const playedRoundSchema = refined(z.compile(roundSchema), obeysRules)
export const finishedRoundSchema = refined(playedRoundSchema, (round) => !isOpen(round))
export const playerPreferencesSchema = z.extend(preferencesSchema, { playerId: idSchema })
export const listEntrySchema = z.object({ text: textSchema, clue: z.optional(textSchema) })
export const listHeadSchema = z.object({
  id: idSchema,
  name: textSchema,
  language: languageTagSchema,
  updatedAt: timeSchema,
})

const fileSchema = z.string().check(z.regex(SHELF_FILE))
export const segmentRefSchema = z.object({ file: fileSchema, rounds: countSchema })
const listRefSchema = z.extend(listHeadSchema, { file: fileSchema, entries: countSchema, words: countSchema })

export const stateHeadSchema = z.object({
  playerId: idSchema,
  game: gameSchema,
  settings: settingsSchema,
  /** Present while files are being added or removed: unlisted ones are leftovers, and these players are gone. */
  cleanup: z.optional(z.object({ players: z.array(idSchema) })),
})

export const stateSchema = refined(
  z.extend(stateHeadSchema, {
    ...header('guesswork-state'),
    players: z.array(playerSchema),
    preferences: z.array(playerPreferencesSchema),
    segments: z.array(segmentRefSchema),
    lists: z.array(listRefSchema),
    /** The round in view for each player and game. One that is finished is in history too. */
    current: z.array(playedRoundSchema),
    /** Finished rounds that are in no segment yet. */
    recent: z.array(finishedRoundSchema),
  }),
  ({ players, playerId, current, recent }) => {
    const ids = new Set(players.map((player) => player.id))
    return (
      ids.size === players.length &&
      new Set(recent.map((round) => round.id)).size === recent.length &&
      [GUEST_ID, playerId, ...[...current, ...recent].map((round) => round.playerId)].every((id) =>
        ids.has(id),
      )
    )
  },
)

/** A segment names its own players, so that it can be recovered without the state. */
export const segmentSchema = z.object({
  ...header('guesswork-segment'),
  players: z.array(playerSchema),
  rounds: z.array(finishedRoundSchema),
})

export const listSchema = z.extend(listHeadSchema, {
  ...header('guesswork-list'),
  entries: z.array(listEntrySchema),
})

export const dealtSchema = z.object({
  ...header('guesswork-dealt'),
  decks: z.array(z.object({ deck: textSchema, texts: z.array(textSchema) })),
})

export type State = z.infer<typeof stateSchema>
export type Segment = z.infer<typeof segmentSchema>
export type SegmentRef = z.infer<typeof segmentRefSchema>
export type StoredList = z.infer<typeof listSchema>
export type ListRef = z.infer<typeof listRefSchema>
export type Dealt = z.infer<typeof dealtSchema>

export const EMPTY_STATE: State = {
  format: 'guesswork-state',
  version: FORMAT_VERSION,
  playerId: GUEST_ID,
  game: 'hangman',
  settings: DEFAULT_SETTINGS,
  players: [GUEST],
  preferences: [],
  segments: [],
  lists: [],
  current: [],
  recent: [],
}
