// The calls that a launch and a round need. The others, with what reads and writes files, load on first use.
import { poolAt } from '../../shared/round/first-words'
import { getRewards } from '../album/rewards'
import { getHint, getReview } from '../play/coach'
import {
  checkMatch,
  endMatch,
  getMatch,
  leaveMatch,
  nextMatchRound,
  startMatch,
  takeBackMove,
} from '../play/matches'
import { getReplay, getRoundCode } from '../play/review'
import { giveUp, guess, showClue, solve } from '../play/rounds'
import { currentRound, getSecretCode, startRound } from '../play/starting'
import { todaysDaily } from '../puzzles/daily'
import { getToday, hasPlayedDaily, hasPlayedToday } from '../puzzles/today'
import { chooseGame, setPreferences } from '../session/preferences'
import { dismissNotices, getSession, setSettings } from '../session/session'
import { getWork } from '../tasks/own-work'
import type { Handlers } from './perform'

export const PLAYING = {
  getSession,
  dismissNotices,
  setSettings,
  setPreferences,
  chooseGame,

  getCategories: ({ packs }, language, game, level) => packs.categories(language, poolAt(game, level)),
  getMeaning: ({ packs }, word, from, into) => packs.meaning(word, from, into) ?? null,
  currentRound,
  startRound,
  getDaily: (context, playerId, game, timeZone) => todaysDaily({ context, playerId, game }, timeZone),
  hasPlayedDaily,
  getToday,
  hasPlayedToday,
  getWork,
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
  takeBackMove,
  endMatch,
  leaveMatch,

  getHistory: ({ history, desktop }, filter, sort, offset, limit) =>
    history.page(filter, sort, { offset, limit }, desktop.progress('getHistory')),
  getPersonalBest: ({ history }, playerId, game) => history.personalBest(playerId, game),
  getRewards,
  getReplay,
  getReview,
  getRoundCode,

  copyText: ({ desktop }, text) => desktop.copyText(text),
  openDataFolder: ({ desktop }) => desktop.openDataFolder(),
  getAbout: ({ desktop }) => desktop.about(),
} satisfies Partial<Handlers>
