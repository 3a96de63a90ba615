// The one interface between the renderer and main. The preload offers it as `window.guesswork`.
import type { Difficulty } from './packs/categories'
import type { ExportFormat, GameId, RoundResult, Tab, WordGameId } from './choices'
import type { Advice } from './coach/types'
import type { Review } from './coach/coach'
import type { Result } from './errors'
import type { HistoryFilter, HistorySort, RoundSummary } from './history/summary'
import type { Language } from './language/languages'
import type { ListSummary, WordList, WordProgress } from './lists/list'
import type { Notice } from './notices'
import type { Names } from './players/names'
import type { Preferences, Settings } from './preferences'
import type { Player } from './records'
import type { PlayerStats, Totals } from './history/stats'
import type { RoundView } from './round/view'
import type { ReadOptions, ReadResult } from './lists/reading'

export interface Session {
  players: Player[]
  playerId: string
  /** The game that was played last. */
  game: GameId
  preferences: Preferences
  settings: Settings
  lists: ListSummary[]
  notices: Notice[]
  systemLanguage: Language
}

export interface SecretRequest {
  secret: string
  /** The player's chosen language, if left out. */
  language?: Language
  missesAllowed?: number
}

export type RoundRequest =
  | { kind: 'deal' }
  | ({ kind: 'secret' } & SecretRequest)
  | { kind: 'daily'; timeZone: string }
  | { kind: 'challenge'; code: string }

export interface CategoryInfo {
  id: string
  counts: Record<Difficulty, number>
}

export interface Daily {
  day: string
  streak: number
  /** Today's round, once it is finished. */
  played?: RoundView
}

export interface PlayerRow {
  playerId: string
  overall: Totals
  games: Record<GameId, Totals>
}

export interface HistoryPage {
  total: number
  results: Record<RoundResult, number>
  rounds: RoundSummary[]
}

/** Null in its place means that the user cancelled the system's dialog. */
export interface Saved {
  path: string
  rows: number
}

export interface ImportPreview {
  /** Players of the file who share only a user name with a player here. */
  clashes: { incoming: Player; existing: Player; rounds: number }[]
}

export interface ImportReport {
  playersAdded: number
  roundsAdded: number
  /** Skipped: already here. */
  duplicates: number
  /** Skipped: malformed, not playable under the rules, or of a player whom the file does not describe. */
  invalid: number
}

export type ListDraft = Omit<WordList, 'id'> & { id?: string }

export interface About {
  version: string
  dataFolder: string
  licenses: { name: string; text: string }[]
}

/** Carries a call's type. The names must exist at run time, for the preload to offer them. */
const call = <Call extends (...args: never[]) => unknown>(): Call | undefined => undefined

const calls = {
  getSession: call<() => Session>(),
  dismissNotices: call<() => Session>(),
  setSettings: call<(changes: Partial<Settings>) => Session>(),
  setPreferences: call<(playerId: string, changes: Partial<Preferences>) => Session>(),

  addPlayer: call<(names: Names) => Player>(),
  renamePlayer: call<(playerId: string, names: Names) => Player>(),
  deletePlayer: call<(playerId: string) => Session>(),
  selectPlayer: call<(playerId: string) => Session>(),
  getLeaderboard: call<() => PlayerRow[]>(),
  getPlayerStats: call<(playerId: string) => PlayerStats>(),

  getCategories: call<(language: Language, game: WordGameId) => CategoryInfo[]>(),
  /** The round in view for this player and game. Deals one if there is none. */
  currentRound: call<(playerId: string, game: GameId) => RoundView>(),
  /** Without `replace`, an open round that has guesses gives a RoundOpenError. A code brings its own game. */
  startRound: call<(playerId: string, game: GameId, request: RoundRequest, replace: boolean) => RoundView>(),
  /** `turn` is the number of guesses so far, which makes a repeated or stale call harmless. */
  guess: call<(roundId: string, turn: number, text: string) => RoundView>(),
  solve: call<(roundId: string, turn: number, answer: string) => RoundView>(),
  giveUp: call<(roundId: string) => RoundView>(),
  showClue: call<(roundId: string) => RoundView>(),
  getHint: call<(roundId: string, turn: number) => Advice>(),
  getDaily: call<(playerId: string, game: GameId, timeZone: string) => Daily>(),
  getRoundCode: call<(roundId: string) => string>(),
  getSecretCode: call<(playerId: string, game: GameId, request: SecretRequest) => string>(),

  getHistory:
    call<(filter: HistoryFilter, sort: HistorySort, offset: number, limit: number) => HistoryPage>(),
  getReplay: call<(roundId: string) => RoundView[]>(),
  getReview: call<(roundId: string) => Review>(),
  exportHistory: call<(format: ExportFormat, filter: HistoryFilter) => Saved | null>(),
  /** Asks for a file and checks it. Nothing changes until `finishImport`. */
  beginImport: call<() => ImportPreview | null>(),
  /** `join` holds the ids of the incoming players who are the same people as their namesakes here. */
  finishImport: call<(join: string[]) => ImportReport>(),
  cancelImport: call<() => void>(),

  getList: call<(listId: string) => WordList>(),
  saveList: call<(draft: ListDraft) => ListSummary>(),
  deleteList: call<(listId: string) => Session>(),
  exportList: call<(listId: string) => Saved | null>(),
  chooseListFile: call<() => { name: string; bytes: Uint8Array } | null>(),
  readList: call<(source: string | Uint8Array, options: ReadOptions) => ReadResult>(),
  getListProgress: call<(listId: string) => WordProgress[]>(),
  exportListProgress: call<(listId: string) => Saved | null>(),

  copyText: call<(text: string) => void>(),
  openDataFolder: call<() => void>(),
  getAbout: call<() => About>(),
}

export type Calls = { [Name in keyof typeof calls]: NonNullable<(typeof calls)[Name]> }
export type CallName = keyof Calls
export const CALL_NAMES = Object.keys(calls) as CallName[]

export type AppDialog = 'settings' | 'help' | 'shortcuts' | 'about'
export type Command = Tab | AppDialog | 'newRound'

export type AppEvent =
  | { type: 'command'; command: Command }
  | { type: 'notices'; notices: Notice[] }
  /** How far the running call of this name has come, from 0 to 1. */
  | { type: 'progress'; call: CallName; fraction: number }

export const EVENT_CHANNEL = 'event'

export type Api = {
  [Name in CallName]: (...args: Parameters<Calls[Name]>) => Promise<Result<ReturnType<Calls[Name]>>>
} & { onEvent(listener: (event: AppEvent) => void): void }
