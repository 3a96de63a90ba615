// The calls that a launch and a round need. The others, with what reads and writes files, load on first use.
import { GAMES } from '../../shared/games'
import { getHint, getReview } from '../play/coach'
import { checkMatch, endMatch, getMatch, leaveMatch, nextMatchRound, startMatch } from '../play/matches'
import { getReplay, getRoundCode } from '../play/review'
import { giveUp, guess, showClue, solve } from '../play/rounds'
import { currentRound, getSecretCode, startRound } from '../play/starting'
import { isDailyPlayed, todaysDaily } from '../puzzles/daily'
import { setPreferences } from '../session/preferences'
import { dismissNotices, getSession, setSettings } from '../session/session'
import type { Handlers } from './perform'

export const PLAYING = {
  getSession,
  dismissNotices,
  setSettings,
  setPreferences,

  getCategories: ({ packs }, language, game) => packs.categories(language, GAMES[game].pool),
  getMeaning: ({ packs }, word, from, into) => packs.meaning(word, from, into) ?? null,
  currentRound,
  startRound,
  getDaily: (context, playerId, game, timeZone) => todaysDaily({ context, playerId, game }, timeZone),
  hasPlayedDaily: (context, playerId, game, timeZone) => isDailyPlayed({ context, playerId, game }, timeZone),
  getSecretCode,

  guess,
  solve,
  giveUp,
  showClue,
  getHint,

  getMatch,
  checkMatch,
  startMatch,
  nextMatchRound,
  endMatch,
  leaveMatch,

  getHistory: ({ history, desktop }, filter, sort, offset, limit) =>
    history.page(filter, sort, { offset, limit }, desktop.progress('getHistory')),
  getPersonalBest: ({ history }, playerId, game) => history.personalBest(playerId, game),
  getReplay,
  getReview,
  getRoundCode,

  copyText: ({ desktop }, text) => desktop.copyText(text),
  openDataFolder: ({ desktop }) => desktop.openDataFolder(),
  getAbout: ({ desktop }) => desktop.about(),
} satisfies Partial<Handlers>
