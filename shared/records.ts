import * as z from 'zod/mini'
import { GAME_IDS, MATCH_MODES, MOST_SIDES } from './choices'
import { MAX_KEYS, RULES_VERSIONS } from './language/alphabet'
import { LANGUAGES } from './language/languages'
import { LIMITS } from './limits'
import { LEVELS } from './packs/choice'

// Limits are counted in graphemes by the rules; this only bounds what a file or a call may hold.
export const textSchema = z.string().check(z.maxLength(5000))
// Wide enough that the rules, which can say what is wrong, get to refuse anything a person may paste.
export const typedTextSchema = z.string().check(z.maxLength(20_000))
export const idSchema = z.string().check(z.regex(/^[A-Za-z0-9-]{1,64}$/))
export const timeSchema = z.iso.datetime({ precision: 3 })
export const countSchema = z.int().check(z.minimum(0))
export const gameSchema = z.enum(GAME_IDS)
export const languageTagSchema = z.string().check(z.regex(/^[a-z]{2,3}$/))

export const playerSchema = z.object({
  id: idSchema,
  userName: textSchema.check(z.minLength(1)),
  firstName: textSchema,
  lastName: textSchema,
  /** The other ids that count for this player, by a merge or an answer to Who is who. */
  joinedIds: z.optional(z.array(idSchema)),
})

const playedTaskSchema = z.object({
  id: idSchema,
  isTest: z.optional(z.literal(true)),
  dictation: z.optional(z.boolean()),
  /** When the attempt began, raised above the attempts before it, so that a wrong clock cannot make it the first. */
  begunAt: timeSchema,
})

/** All that a replay needs, so that editing a word list never changes history. */
const puzzleSchema = z.object({
  secret: textSchema,
  language: languageTagSchema,
  /** The keys, where they are not the language's usual ones. */
  letters: z.optional(z.array(textSchema).check(z.maxLength(MAX_KEYS))),
  /** In Spell it, the keys beyond the language's that any word of its list needs. */
  signs: z.optional(z.array(textSchema)),
  missesAllowed: z.optional(countSchema.check(z.maximum(LIMITS.missesAllowed))),
  source: z.enum(['pack', 'list', 'friend', 'daily', 'challenge']),
  category: z.optional(idSchema),
  level: z.optional(z.enum(LEVELS)),
  /** In First words, the only letters of the alphabet that can be guessed. */
  fewKeys: z.optional(z.array(textSchema).check(z.maxLength(MAX_KEYS))),
  list: z.optional(z.object({ id: idSchema, name: textSchema })),
  /** The word's id in that list. Rounds of versions 1 and 2 have none. */
  entryId: z.optional(idSchema),
  /** Its place in one pass through a list, or through words to practise. */
  run: z.optional(z.object({ id: idSchema, deck: textSchema, number: countSchema, of: countSchema })),
  /** The task that it is played for. Its run is then an attempt. */
  task: z.optional(playedTaskSchema),
  day: z.optional(z.iso.date()),
  /** The daily puzzle of an earlier day. */
  late: z.optional(z.literal(true)),
  clue: z.optional(textSchema),
  picture: z.optional(idSchema),
})

const guessSchema = z.object({ text: textSchema, at: timeSchema, solve: z.optional(z.literal(true)) })

export const deckSchema = z.string().check(z.regex(/^((list|missed):)?[A-Za-z0-9-]{1,64}$/))
const levelSchema = z.enum(['any', ...LEVELS])

/** A player is named by id alone, so that a deleted one's name leaves every file. */
const sideSchema = z.union([
  z.object({ playerId: idSchema, level: z.optional(levelSchema), playedAs: z.optional(idSchema) }),
  z.object({ name: textSchema, level: z.optional(levelSchema), playedAs: z.optional(idSchema) }),
])

export const matchSchema = z.object({
  id: idSchema,
  /** This round's place among the match's `rounds`, from 1. */
  number: z.int().check(z.minimum(1)),
  rounds: countSchema,
  sides: z.array(sideSchema).check(z.minLength(2), z.maxLength(MOST_SIDES)),
  mode: z.enum(MATCH_MODES),
  words: z.object({
    language: z.enum(LANGUAGES),
    deck: deckSchema,
    difficulty: levelSchema,
    missesAllowed: countSchema.check(z.maximum(LIMITS.missesAllowed)),
  }),
  /** The match was ended early, at this round. */
  stopped: z.optional(z.literal(true)),
})

export const roundSchema = z.object({
  id: idSchema,
  playerId: idSchema,
  /** The id under which it was played, where `playerId` is the player whom it counts for instead. */
  playedAs: z.optional(idSchema),
  game: gameSchema,
  /** A round replays under the rules that it was played by, for ever. */
  rulesVersion: z.literal(RULES_VERSIONS),
  startedAt: timeSchema,
  puzzle: puzzleSchema,
  guesses: z.array(guessSchema).check(z.maxLength(LIMITS.guesses)),
  /** The moves of a match that were taken back. They count for nothing. */
  takenBack: z.optional(z.array(guessSchema).check(z.maxLength(LIMITS.guesses))),
  /** For each hint, and for the clue, how many guesses had been made when it was shown. */
  hintTurns: z.optional(z.array(countSchema)),
  clueTurn: z.optional(countSchema),
  match: z.optional(matchSchema),
  /** In Spell it, whether the word was on screen before the answer. Earlier releases did not record it. */
  wordShown: z.optional(z.boolean()),
  /** The word was typed rightly after a wrong spelling. Only the round in view has this. */
  retyped: z.optional(z.literal(true)),
  gaveUp: z.optional(z.object({ at: timeSchema, how: z.enum(['asked', 'replaced']) })),
  /** Only a round that was rewritten has one, which makes it win over its other copies. */
  revision: z.optional(countSchema.check(z.maximum(LIMITS.revision))),
})

export type Player = z.infer<typeof playerSchema>
export type Puzzle = z.infer<typeof puzzleSchema>
export type Guess = z.infer<typeof guessSchema>
export type Match = z.infer<typeof matchSchema>
export type Side = z.infer<typeof sideSchema>
export type Round = z.infer<typeof roundSchema>
