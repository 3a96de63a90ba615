// What each IPC call accepts. The type ties every line to its call in shared/api.ts.
import * as z from 'zod/mini'
import type { CallName, Calls } from '../shared/api'
import { EXPORT_FORMATS, RESULTS, SORT_KEYS } from '../shared/choices'
import { LANGUAGES } from '../shared/language/languages'
import { LIMITS } from '../shared/limits'
import { preferencesSchema, settingsSchema } from '../shared/preferences'
import {
  countSchema as count,
  gameSchema as game,
  idSchema as id,
  languageTagSchema,
} from '../shared/records'
import { LIST_LIMITS, readOptionsSchema } from '../shared/lists/reading'

// Wide enough that the rules, which can say what is wrong, get to refuse anything a person may paste.
const text = z.string().check(z.maxLength(20_000))
const language = z.enum(LANGUAGES)
const instant = z.pipe(
  z.iso.datetime({ offset: true }),
  z.transform((time) => new Date(time).toISOString()),
)
const names = z.object({ userName: text, firstName: z._default(text, ''), lastName: z._default(text, '') })
const secret = z.object({
  secret: text,
  language: z.optional(language),
  missesAllowed: z.optional(z.number()),
})

const timeZone = text.check(
  z.refine((name) => {
    try {
      return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }))
    } catch {
      return false
    }
  }),
)

const request = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('deal') }),
  z.extend(secret, { kind: z.literal('secret') }),
  z.object({ kind: z.literal('daily'), timeZone }),
  z.object({ kind: z.literal('challenge'), code: text }),
])

const filter = z.partial(
  z.object({ playerId: id, game, result: z.enum(RESULTS), from: instant, until: instant, search: text }),
)
const sort = z.object({ key: z.enum(SORT_KEYS), descending: z.boolean() })

const draft = z.object({
  id: z.optional(id),
  name: text,
  language: languageTagSchema,
  entries: z.array(z.object({ text, clue: z.optional(text) })).check(z.maxLength(LIST_LIMITS.entries)),
})

/** Spreading `{ theme: undefined }` over the stored values would erase one. */
const changesTo = <Shape extends z.core.$ZodShape>(schema: z.ZodMiniObject<Shape>) =>
  z.partial(schema).check(z.refine((changes) => Object.values(changes).every((value) => value !== undefined)))

const none = z.tuple([])

export const ARGUMENTS: { [Name in CallName]: z.ZodMiniType<Parameters<Calls[Name]>> } = {
  getSession: none,
  dismissNotices: none,
  setSettings: z.tuple([changesTo(settingsSchema)]),
  setPreferences: z.tuple([id, changesTo(preferencesSchema)]),

  addPlayer: z.tuple([names]),
  renamePlayer: z.tuple([id, names]),
  deletePlayer: z.tuple([id]),
  selectPlayer: z.tuple([id]),
  getLeaderboard: none,
  getPlayerStats: z.tuple([id]),

  getCategories: z.tuple([language, z.enum(['phrase', 'hangman'])]),
  currentRound: z.tuple([id, game]),
  startRound: z.tuple([id, game, request, z.boolean()]),
  guess: z.tuple([id, count, text]),
  solve: z.tuple([id, count, text]),
  giveUp: z.tuple([id]),
  showClue: z.tuple([id]),
  getHint: z.tuple([id, count]),
  getDaily: z.tuple([id, game, timeZone]),
  getRoundCode: z.tuple([id]),
  getSecretCode: z.tuple([id, game, secret]),

  getHistory: z.tuple([filter, sort, count, count.check(z.maximum(LIMITS.page))]),
  getReplay: z.tuple([id]),
  getReview: z.tuple([id]),
  exportHistory: z.tuple([z.enum(EXPORT_FORMATS), filter]),
  beginImport: none,
  finishImport: z.tuple([z.array(id)]),
  cancelImport: none,

  getList: z.tuple([id]),
  saveList: z.tuple([draft]),
  deleteList: z.tuple([id]),
  exportList: z.tuple([id]),
  chooseListFile: none,
  readList: z.tuple([z.union([z.string(), z.instanceof(Uint8Array)]), readOptionsSchema]),
  getListProgress: z.tuple([id]),
  exportListProgress: z.tuple([id]),

  copyText: z.tuple([text]),
  openDataFolder: none,
  getAbout: none,
}
