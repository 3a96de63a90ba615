import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { RoundRequest } from '../../shared/api'
import { parseDeck, type GameId } from '../../shared/choices'
import { createQueue } from '../../shared/queue'
import type { RoundView } from '../../shared/round/view'
import { api, ApiError, isRefusal } from '../api'
import { describeHint } from '../coach/wording'
import { describeRound } from './wording'
import { explain, t } from '../i18n'
import { playSound } from './sound'
import { useSession } from '../app/useSession'
import { isGame, useScreen } from '../app/useScreen'

export interface Message {
  text: string
  tone: 'plain' | 'hit' | 'miss' | 'refusal' | 'hint'
  /** Whether a screen reader should hear the board after the text. */
  withBoard?: boolean
}

const READING_MS = 2000

/** The round in view, and every move made in it. */
export const useRound = defineStore('game', () => {
  const session = useSession()
  const screen = useScreen()
  const view = shallowRef<RoundView>()
  const message = shallowRef<Message>({ text: '', tone: 'plain' })
  const hintedKey = shallowRef<string>()

  // Keys can be typed faster than they are saved, so each move waits for those before it.
  const inTurn = createQueue()

  // What was typed just before a question came up was typed behind it, and does not outlast the answer.
  let questionsAsked = 0
  function unlessAsked<T>(move: () => Promise<T>): Promise<T | undefined> {
    const askedBefore = questionsAsked
    return inTurn(async () => (questionsAsked === askedBefore ? move() : undefined))
  }

  let lostAt = -Infinity

  function show(next: RoundView): void {
    view.value = next
    hintedKey.value = undefined
    message.value = { ...describeRound(next), withBoard: true }
  }

  function showMove(next: RoundView): void {
    show(next)
    if (next.status === 'lost') lostAt = performance.now()
    if (screen.report?.failed) screen.report = undefined
    if (next.status === 'open') playSound(next.guesses.at(-1)?.hit ? 'hit' : 'miss')
    else playSound(next.status === 'won' ? 'won' : 'lost')
  }

  function refuse(error: unknown): void {
    const isAboutInput =
      error instanceof ApiError && ['NotLetterError', 'AlreadyGuessedError'].includes(error.data.name)
    message.value = { text: isAboutInput ? explain(error) : t('round.notSaved'), tone: 'refusal' }
    if (!isAboutInput) screen.fail(error)
  }

  /** A move belongs to the tab that was in view when it was made, and changes nothing once the round is over. */
  function move<T>(make: (round: RoundView) => Promise<T>): Promise<T | undefined> {
    const { tab } = screen
    return unlessAsked(async () =>
      view.value?.game === tab && view.value.status === 'open' ? make(view.value) : undefined,
    )
  }

  async function load(game: GameId): Promise<void> {
    try {
      const next = await api.currentRound(session.data.playerId, game)
      if (next.id !== view.value?.id) show(next)
    } catch (error) {
      view.value = undefined
      screen.fail(error)
    }
  }

  /** One turn, so that a key typed meanwhile goes to the new player's round. */
  function switchPlayer(playerId: string): Promise<void> {
    const { tab } = screen
    return inTurn(async () => {
      await session.selectPlayer(playerId)
      if (isGame(tab)) await load(tab)
    })
  }

  async function replaceIfWanted(game: GameId, request: RoundRequest): Promise<RoundView | undefined> {
    const { playerId } = session.data
    try {
      return await api.startRound(playerId, game, request, false)
    } catch (error) {
      if (!isRefusal(error, 'roundOpen')) throw error
      const question = {
        title: t('replace.title'),
        text: t('replace.text'),
        yes: t('replace.yes'),
        no: t('replace.no'),
      }
      questionsAsked++
      return (await screen.ask(question)) ? api.startRound(playerId, game, request, true) : undefined
    }
  }

  /** Resolves to false if the player chose to go on with their open round. */
  async function start(
    request: RoundRequest,
    game: GameId = isGame(screen.tab) ? screen.tab : 'hangman',
  ): Promise<boolean> {
    const { tab } = screen
    const started = await unlessAsked(async () => {
      const next = await replaceIfWanted(game, request)
      if (!next) return false
      const unread =
        view.value?.status === 'lost' && performance.now() - lostAt < READING_MS && view.value.secret
      show(next)
      // Whoever moves on before they can have read the answer still gets to see it.
      if (unread) message.value = { ...message.value, text: t('round.lastWas', { secret: unread }) }
      if (screen.tab === tab) screen.tab = next.game
      const isPractising = () =>
        game !== 'letter' && parseDeck(session.data.preferences.decks[game]).kind === 'missed'
      if (isPractising()) {
        await session.refresh()
        if (!isPractising()) message.value = { text: t('round.practiceDone'), tone: 'hit', withBoard: true }
      }
      return true
    })
    return started ?? false
  }

  async function hint(): Promise<void> {
    // Only the wait for earlier keys is in the queue: later ones do not wait for the coach.
    const round = await move(async (round) => round)
    if (!round) return
    try {
      const advice = await api.getHint(round.id, round.turn)
      if (view.value?.id !== round.id || view.value.turn !== round.turn) return
      hintedKey.value = advice.letter
      message.value = { text: describeHint(advice, round.language), tone: 'hint' }
    } catch (error) {
      if (!isRefusal(error, 'staleTurn', 'roundOver', 'noRound')) screen.fail(error)
    }
  }

  return {
    view,
    message,
    hintedKey,
    switchPlayer,
    start,
    hint,
    open: (game: GameId) => inTurn(() => load(game)),
    deal: () => screen.attempt(() => start({ kind: 'deal' })),
    guess: (text: string) => move(({ id, turn }) => api.guess(id, turn, text).then(showMove, refuse)),
    giveUp: () => move(({ id }) => api.giveUp(id).then(showMove, refuse)),
    solve: (answer: string) => move(({ id, turn }) => api.solve(id, turn, answer).then(showMove)),
    showClue: () => move(({ id }) => api.showClue(id).then((next) => void (view.value = next), refuse)),
  }
})
