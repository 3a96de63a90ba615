import type { About, CallName, Calls, Session } from '../shared/api'
import { makeCode } from '../shared/round/challenge'
import { AppError } from '../shared/errors'
import type { Notice } from '../shared/notices'
import type { Settings } from '../shared/preferences'
import { replayOf } from '../shared/round/view'
import type { Context } from './calls/context'
import * as files from './calls/files'
import * as lists from './calls/lists'
import * as players from './calls/players'
import { friendPuzzle } from './puzzles/sources'
import * as reports from './calls/reports'
import * as rounds from './calls/rounds'
import * as starting from './calls/starting'
import type { OnProgress } from './store/archive'
import { importHistory, previewImport } from './transfer/import'
import { readExport, type ExportFile } from './transfer/read-export'

/** What the handlers need of Electron. */
export interface Desktop {
  dialogs: files.Dialogs
  notices: Notice[]
  progress(call: CallName): OnProgress
  applySettings(settings: Settings): void
  copyText(text: string): void
  openDataFolder(): Promise<void>
  about(): About
}

export type Handlers = {
  [Name in CallName]: (
    ...args: Parameters<Calls[Name]>
  ) => ReturnType<Calls[Name]> | Promise<ReturnType<Calls[Name]>>
}

/** `open` gives the context, or throws for as long as the data folder cannot be opened. */
export function createHandlers(open: () => Context, desktop: Desktop): Handlers {
  const { dialogs, progress } = desktop
  let pendingImport: ExportFile | undefined

  function session(): Session {
    const context = open()
    const { state } = context.store
    return {
      players: state.players,
      playerId: state.playerId,
      game: state.game,
      settings: state.settings,
      preferences: players.preferencesOf(context, state.playerId),
      lists: state.lists.map(lists.summaryOf),
      notices: desktop.notices,
      systemLanguage: context.systemLanguage,
    }
  }

  async function sessionAfter(change: unknown): Promise<Session> {
    await change
    return session()
  }

  return {
    getSession: session,
    dismissNotices: () => sessionAfter(desktop.notices.splice(0)),
    setSettings(changes) {
      const { store } = open()
      store.commit({ settings: { ...store.state.settings, ...changes } })
      desktop.applySettings(store.state.settings)
      return session()
    },
    setPreferences: (playerId, changes) => sessionAfter(players.setPreferences(open(), playerId, changes)),

    addPlayer: (names) => players.addPlayer(open(), names),
    renamePlayer: (playerId, names) => players.renamePlayer(open(), playerId, names),
    deletePlayer: (playerId) =>
      sessionAfter(players.deletePlayer(open(), playerId, progress('deletePlayer'))),
    selectPlayer: (playerId) => sessionAfter(players.selectPlayer(open(), playerId)),
    getLeaderboard: () => reports.leaderboard(open(), progress('getLeaderboard')),
    getPlayerStats: (playerId) => reports.statsOf(open(), playerId),

    getCategories: (language, game) => open().packs.categories(language, game),
    currentRound: (...args) => starting.currentRound(open(), ...args),
    startRound: (...args) => starting.startRound(open(), ...args),
    guess: (...args) => rounds.guess(open(), ...args),
    solve: (...args) => rounds.solve(open(), ...args),
    giveUp: (roundId) => rounds.giveUp(open(), roundId),
    showClue: (roundId) => rounds.showClue(open(), roundId),
    getHint: (...args) => rounds.hint(open(), ...args),
    getDaily: (...args) => starting.daily(open(), ...args),
    async getRoundCode(roundId) {
      const { game, puzzle } = await rounds.finishedRound(open(), roundId)
      return makeCode({ ...puzzle, game, fromPack: puzzle.category !== undefined })
    },
    getSecretCode: (playerId, game, request) =>
      makeCode({ ...friendPuzzle(open(), playerId, game, request), game, fromPack: false }),

    getHistory: async (filter, sort, offset, limit) =>
      reports.pageOf(await open().history.query(filter, sort, progress('getHistory')), offset, limit),
    getReplay: async (roundId) => replayOf(await rounds.finishedRound(open(), roundId)),
    getReview: async (roundId) => open().jobs.review(await rounds.finishedRound(open(), roundId)),
    exportHistory: (format, filter) =>
      files.saveHistory(open(), dialogs, { format, filter }, progress('exportHistory')),
    async beginImport() {
      pendingImport = undefined
      const path = await dialogs.open(['json'])
      if (!path) return null
      pendingImport = await readExport(path, progress('beginImport'))
      return previewImport(pendingImport, open().store.state.players)
    },
    finishImport(join) {
      const file = pendingImport
      if (!file) throw new AppError('noImport')
      pendingImport = undefined
      return importHistory(open(), file, join, progress('finishImport'))
    },
    cancelImport() {
      pendingImport = undefined
    },

    getList: (listId) => lists.listWithId(open(), listId),
    saveList: (draft) => lists.saveList(open(), draft),
    deleteList: (listId) => sessionAfter(lists.deleteList(open(), listId)),
    exportList: (listId) => files.saveListFile(open(), dialogs, listId),
    chooseListFile: () => files.openListFile(dialogs),
    readList: (source, options) => open().jobs.readList(source, options),
    getListProgress: (listId) => reports.progressOfList(open(), listId),
    exportListProgress: (listId) => files.saveListProgress(open(), dialogs, listId),

    copyText: desktop.copyText,
    openDataFolder: desktop.openDataFolder,
    getAbout: desktop.about,
  }
}
