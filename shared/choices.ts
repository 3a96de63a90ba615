// Kept apart from the schemas that use them, so that the renderer starts without loading zod.

export const GAME_IDS = ['letter', 'word', 'phrase', 'hangman', 'spell'] as const
export type GameId = (typeof GAME_IDS)[number]

export const PAGES = ['players', 'history', 'lists'] as const
export type Page = (typeof PAGES)[number]

/** In the order of the tab bar, which is also that of the shortcuts. */
export const TABS = ['letter', 'phrase', 'hangman', ...PAGES] as const
export type Tab = (typeof TABS)[number]

/** Games that have the same tab are its levels. */
export const TAB_OF: Record<GameId, Tab> = {
  letter: 'letter',
  word: 'letter',
  phrase: 'phrase',
  hangman: 'hangman',
  spell: 'lists',
}

export const levelsBeside = (game: GameId): GameId[] => GAME_IDS.filter((id) => TAB_OF[id] === TAB_OF[game])

export const RESULTS = ['won', 'lost', 'given-up'] as const
export type RoundResult = (typeof RESULTS)[number]
export type Status = 'open' | RoundResult

export const PICTURES = ['gallows', 'balloons', 'snowman'] as const
export type Picture = (typeof PICTURES)[number]

export const THEMES = ['system', 'light', 'dark'] as const
export type Theme = (typeof THEMES)[number]

export const KEY_LAYOUTS = ['alphabet', 'keyboard'] as const
export type KeyLayout = (typeof KEY_LAYOUTS)[number]

export const EXPORT_FORMATS = ['csv', 'json', 'xlsx'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

export const SORT_KEYS = ['endedAt', 'player', 'game', 'secret', 'result', 'guessCount', 'misses'] as const

export const MOST_SIDES = 4
export const MATCH_LENGTHS = ['short', 'medium', 'long'] as const
export type MatchLength = (typeof MATCH_LENGTHS)[number]
/** Words are dealt from one choice, or at the level of the side that starts; or the sides set them in turn. */
export const MATCH_MODES = ['same', 'levels', 'secrets'] as const

export const GUEST_ID = 'guest'

/** The `deck` of a run through the day's revision. A task's is `task:ID`. Neither is ever a player's choice. */
export const REVISION_DECK = 'revision'

export type Deck =
  | { kind: 'pack'; category: string }
  | { kind: 'list' | 'missed'; listId: string }
  | { kind: 'tricky'; listId?: undefined }

/** A deck is stored as `all`, a category, `list:ID`, `missed:ID` for a list's words to practise, or `tricky`. */
export function parseDeck(deck = 'all'): Deck {
  if (deck === 'tricky') return { kind: deck }
  const [kind, listId] = deck.split(':')
  return listId && (kind === 'list' || kind === 'missed')
    ? { kind, listId }
    : { kind: 'pack', category: deck }
}
