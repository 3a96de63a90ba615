import * as z from 'zod/mini'
import { KEY_LAYOUTS, PICTURES, THEMES } from './choices'
import { LANGUAGES, type Language } from './language/languages'
import { DEFAULT_MISSES_ALLOWED, LIMITS } from './limits'
import { LEVELS } from './packs/choice'
import { countSchema, deckSchema, gameSchema, idSchema } from './records'

/** What each player chooses for themselves. */
export const preferencesSchema = z.object({
  language: z.enum(LANGUAGES),
  difficulty: z.enum(['any', ...LEVELS]),
  /** By game; one without an entry deals from `all`. These two always have one, since programs rely on that. */
  decks: z.record(idSchema, deckSchema).check(z.refine(({ phrase, hangman }) => Boolean(phrase && hangman))),
  missesAllowed: countSchema.check(z.maximum(LIMITS.missesAllowed)),
  picture: z.enum(PICTURES),
  /** In Spell it the word is only heard, where there is a voice. */
  dictation: z.optional(z.boolean()),
  /** By tab, the game that was chosen in one that has several. */
  tabGames: z.optional(z.record(idSchema, gameSchema)),
})

/** What holds for everyone on this computer. */
export const settingsSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]),
  theme: z.enum(THEMES),
  keyLayout: z.enum(KEY_LAYOUTS),
  sound: z.boolean(),
  /** Only the games, one's own work and the album are in reach. */
  pupilsView: z.optional(z.boolean()),
})

export type Preferences = z.infer<typeof preferencesSchema>
export type Settings = z.infer<typeof settingsSchema>

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'system',
  keyLayout: 'alphabet',
  sound: true,
}

export const defaultPreferences = (language: Language): Preferences => ({
  language,
  difficulty: 'any',
  decks: { phrase: 'all', hangman: 'all' },
  missesAllowed: DEFAULT_MISSES_ALLOWED,
  picture: 'gallows',
})
