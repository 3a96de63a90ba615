import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { RoundRequest } from '../../shared/api'
import type { GameId } from '../../shared/games'
import type { RoundView } from '../../shared/round/view'
import { api, ApiError, isRefusal } from '../api'
import { explain, t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import type { Message } from './game-screen'
import { hintsOf } from './hints'
import { createMatchMoves } from './match-moves'
import { createMoves } from './moves'
import { keyLabel } from './presentation'
import { sound, soundHelp, soundMove } from './sound'
import { describeRound, replaceQuestion } from './wording'

const READING_MS = 2000
/** What follows from a result waits so long. Main may have rounds to read for it, which would slow the board. */
export const AFTER_BOARD_MS = 150

const isOpen = ({ status }: RoundView): boolean => status === 'open'
const canTakeBack = (round: RoundView): boolean => isOpen(round) && round.turn > 0
const awaitsRetyping = ({ toRetype }: RoundView): boolean => Boolean(toRetype)

/** The round in view, and every move made in it. */
export const useRound = defineStore('round', () => {
  const session = useSession()
  const screen = useScreen()
  const { inTurn, unlessAsked, asking } = createMoves()
  const view = shallowRef<RoundView>()
  const hintedGuess = shallowRef<string>()
  // A function, so that the message follows a change of language.
  const wording = shallowRef((): Message => ({ text: '', tone: 'plain' }))
  const { startAround, matchActions } = createMatchMoves({ view, show, load, unlessAsked, asking })
  let lostAt = -Infinity

  function show(next: RoundView, text?: () => string): void {
    view.value = next
    hintedGuess.value = undefined
    wording.value = () => ({ ...describeRound(next), ...(text && { text: text() }), withBoard: true })
  }

  function showMove(next: RoundView): void {
    show(next)
    if (next.status === 'lost') lostAt = performance.now()
    if (screen.report?.failed) screen.report = undefined
    if (session.data.settings.sound) soundMove(next)
  }

  function refuse(error: unknown): void {
    const isAboutInput =
      error instanceof ApiError &&
      ['NotLetterError', 'AlreadyGuessedError', 'NotWordError'].includes(error.data.name)
    wording.value = () => ({ text: isAboutInput ? explain(error) : t('round.notSaved'), tone: 'refusal' })
    if (!isAboutInput) screen.fail(error)
  }

  /** A move belongs to the game that was in view when it was made, and changes nothing once its time is past. */
  function move<T>(make: (round: RoundView) => Promise<T>, isDue = isOpen): Promise<T | undefined> {
    const { place } = screen
    return unlessAsked(async () =>
      view.value?.game === place && isDue(view.value) ? make(view.value) : undefined,
    )
  }

  async function load(game: GameId): Promise<void> {
    try {
      const next = (await api.getMatch(game)) ?? (await api.currentRound(session.data.playerId, game))
      // An edit of its list or a merge of its players changes a round under the same id.
      if (JSON.stringify(next) === JSON.stringify(view.value)) return
      show(next)
      // The same view gets the same advice, so a hint that was given can be asked for again.
      if (next.hinted) void showHint(next)
    } catch (error) {
      view.value = undefined
      screen.fail(error)
    }
  }

  /** A player who has work to do finds Today open, unless that work is on the board already. */
  async function offerWork(playerId: string): Promise<void> {
    const { isPressing } = await api.getWork(playerId)
    const isAtIt = view.value?.task && view.value.game === screen.game && view.value.status === 'open'
    if (isPressing && !isAtIt && playerId === session.data.playerId) screen.dialog = 'today'
  }

  /** One turn, so that a key typed meanwhile goes to the new player's round. */
  function switchPlayer(playerId: string): Promise<void> {
    return inTurn(async () => {
      const { task, lists } = await api.selectPlayer(playerId)
      if (screen.place === 'album') screen.openAlbum({ playerId })
      if (!task) {
        if (screen.game) await load(screen.game)
        return void offerWork(playerId).catch(screen.fail)
      }
      screen.place = task.game
      await load(task.game)
      const name = lists.find(({ id }) => id === task.listId)?.name
      if (name && view.value?.status === 'open' && view.value.list?.id !== task.listId)
        screen.report = { text: t('assign.next', { name }), failed: false }
    })
  }

  async function replaceIfWanted(game: GameId, request: RoundRequest): Promise<RoundView | undefined> {
    const { playerId } = session.data
    try {
      return await api.startRound(playerId, game, request, false)
    } catch (error) {
      if (!isRefusal(error, 'roundOpen')) throw error
      asking()
      return (await screen.ask(replaceQuestion(view.value?.game === game ? view.value : undefined)))
        ? api.startRound(playerId, game, request, true)
        : undefined
    }
  }

  /** Resolves to false if the player chose to go on with their open round. */
  async function start(request: RoundRequest, game = screen.game ?? session.data.game): Promise<boolean> {
    const { place } = screen
    const started = await unlessAsked(async () => {
      const next = await startAround({ game, request, onBoard: place === game }, () =>
        replaceIfWanted(game, request),
      )
      if (!next) return false
      // Whoever moves on before they can have read the answer still gets to see it.
      const secret =
        view.value?.status === 'lost' && performance.now() - lostAt < READING_MS && view.value.secret
      show(next, secret && !next.match?.listGone ? () => t('round.lastWas', { secret }) : undefined)
      if (screen.place === place) screen.place = next.game
      return true
    })
    return started ?? false
  }

  /** Goes to the game first, so that a question about its open round has that round behind it. */
  function startIn(game: GameId, request: RoundRequest): Promise<boolean> {
    screen.place = game
    return start(request, game)
  }

  async function showHint(round: RoundView): Promise<void> {
    try {
      const advice = await api.getHint(round.id, round.turn)
      if (view.value?.id !== round.id || view.value.turn !== round.turn) return
      hintedGuess.value = advice.letter
      wording.value = () => ({ text: hintsOf(round)?.text(advice, round) ?? '', tone: 'hint' })
    } catch (error) {
      if (!isRefusal(error, 'staleTurn', 'roundOver', 'noRound')) screen.fail(error)
    }
  }

  async function hint(): Promise<void> {
    // Only the wait for earlier keys is in the queue: later ones do not wait for the coach.
    const round = await move(async (round) => round)
    if (!round) return
    hintedGuess.value = undefined
    if (session.data.settings.sound) soundHelp('hint')
    await showHint(round)
  }

  function showClue(next: RoundView): void {
    view.value = next
    if (session.data.settings.sound) soundHelp('clue')
    // The coach reads the clue too.
    if (next.hinted) void showHint(next)
  }

  function showTakenBack(next: RoundView): void {
    const last = view.value?.guesses.at(-1)
    const text = last?.solve ? `"${last.text}"` : keyLabel(last?.text ?? '', next)
    show(next)
    wording.value = () => ({ text: t('match.takenBack', { text }), tone: 'hint', withBoard: true })
  }

  function showHeard({ text, round }: { text: string; round: RoundView }): string {
    view.value = round
    return text
  }

  function showRetyped(next: RoundView): void {
    view.value = next
    if (session.data.settings.sound) sound('hit')
  }

  return {
    view,
    hintedGuess,
    switchPlayer,
    start,
    startIn,
    hint,
    ...matchActions,
    message: computed(() => wording.value()),
    open: (game: GameId) => inTurn(() => load(game)),
    deal: () => screen.attempt(() => start({ kind: 'deal' })),
    guess: (text: string) => move(({ id, turn }) => api.guess(id, turn, text).then(showMove, refuse)),
    giveUp: () => move(({ id }) => api.giveUp(id).then(showMove, refuse)),
    solve: (answer: string) => move(({ id, turn }) => api.solve(id, turn, answer).then(showMove)),
    takeBack: () =>
      move(({ id, turn }) => api.takeBackMove(id, turn).then(showTakenBack, refuse), canTakeBack),
    showWord: () => move(({ id }) => api.showWord(id).then((next) => (view.value = next), screen.fail)),
    retype: (text: string) => move(({ id }) => api.retype(id, text).then(showRetyped), awaitsRetyping),
    hearSecret: () => move(({ id }) => api.hearSecret(id).then(showHeard, refuse)),
    showClue: () => move(({ id }) => api.showClue(id).then(showClue, refuse)),
  }
})
