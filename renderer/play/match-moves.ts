// The part of the round store that starts, continues and ends a match.
import { shallowRef, type Ref } from 'vue'
import type { MatchSetup, RoundRequest, SecretRequest } from '../../shared/api'
import type { GameId } from '../../shared/games'
import type { Match } from '../../shared/records'
import { setterOf, type MatchView } from '../../shared/round/match'
import type { RoundView } from '../../shared/round/view'
import { api } from '../api'
import { t } from '../i18n'
import { useScreen, type Question } from '../state/useScreen'
import { sideName } from './match-wording'
import type { createMoves } from './moves'
import { replaceQuestion, unplayedSecretQuestion } from './wording'

interface Board extends Omit<ReturnType<typeof createMoves>, 'inTurn'> {
  view: Readonly<Ref<RoundView | undefined>>
  show(round: RoundView): void
  load(game: GameId): Promise<void>
}

/** A match's round is waiting for its secret. Without a setter, it comes from someone who is no side. */
export interface SecretWanted {
  setter?: string
  words: Match['words']
  send(secret: SecretRequest): Promise<unknown>
}

const endQuestion = (text: string): Question => ({
  title: t('match.endTitle'),
  text,
  yes: t('match.endYes'),
  no: t('replace.no'),
})

const isUntouched = (match: MatchView): boolean => match.number === 1 && match.moves.length === 0

export function createMatchMoves({ view, show, load, unlessAsked, asking }: Board) {
  const screen = useScreen()
  const secretWanted = shallowRef<SecretWanted>()

  function ask(question: Question): Promise<boolean> {
    asking()
    return screen.ask(question)
  }

  function wantSecret(
    match: Pick<Match, 'number' | 'sides' | 'mode' | 'words'>,
    begin: (secret: SecretRequest) => Promise<RoundView>,
  ): undefined {
    const setter = setterOf(match)
    asking()
    secretWanted.value = {
      setter: setter === undefined ? undefined : sideName(match.sides[setter]),
      words: match.words,
      send: (secret) => unlessAsked(async () => show(await begin(secret))),
    }
  }

  /** Gives the view to show, or nothing where the players are to answer first or chose to stay. */
  async function nextRound(from: RoundView, withSecret: boolean): Promise<RoundView | undefined> {
    let round = from
    if (round.status === 'open' && round.turn > 0) {
      if (!(await ask(replaceQuestion()))) return undefined
      round = await api.giveUp(round.id)
      show(round)
      if (round.match?.over) return round
    }
    const { id, match, status } = round
    if (!match) return undefined
    if (!withSecret && match.mode !== 'secrets') return api.nextMatchRound(id, null)
    const number = match.over ? 1 : match.number + Number(status !== 'open')
    return wantSecret({ ...match, number }, (secret) => api.nextMatchRound(id, secret))
  }

  async function mayLeave(game: GameId): Promise<boolean> {
    const match = (await api.getMatch(game))?.match
    return !match || match.over || ask(endQuestion(t('match.inTheWay')))
  }

  /**
   * Comes before any new round. On a match's board a deal is its next round; from anywhere else the player's
   * own round takes the match's place, which is left only once that round has started.
   */
  async function startAround(
    asked: { game: GameId; request: RoundRequest; onBoard: boolean },
    startOwn: () => Promise<RoundView | undefined>,
  ): Promise<RoundView | undefined> {
    const { game, request, onBoard } = asked
    const round = onBoard && view.value?.game === game ? view.value : undefined
    const dropsSecret = round?.source === 'friend' && round.status === 'open' && round.turn === 0
    if (
      dropsSecret &&
      ['deal', 'daily', 'picture'].includes(request.kind) &&
      !(await ask(unplayedSecretQuestion()))
    )
      return undefined
    if (round?.match && request.kind === 'deal' && !request.choice) return nextRound(round, false)

    // A code tells its game only once it is read.
    const isCode = request.kind === 'challenge'
    const own = isCode || (await mayLeave(game)) ? await startOwn() : undefined
    if (!own || (isCode && !(await mayLeave(own.game)))) return undefined
    await api.leaveMatch(own.game)
    return own
  }

  async function leave({ game }: RoundView): Promise<void> {
    await api.leaveMatch(game)
    await load(game)
  }

  async function end(round: RoundView, match: MatchView): Promise<void> {
    if (isUntouched(match) && round.source !== 'friend') return leave(round)
    if (await ask(endQuestion(t('match.endText')))) show(await api.endMatch(round.id))
  }

  const onMatch = (act: (round: RoundView, match: MatchView) => Promise<unknown>) => () =>
    screen.attempt(() => unlessAsked(async () => view.value?.match && act(view.value, view.value.match)))

  async function begin(game: GameId, setup: MatchSetup): Promise<void> {
    if (setup.mode !== 'secrets') return show(await api.startMatch(game, setup, null))
    await api.checkMatch(setup)
    wantSecret({ ...setup, number: 1 }, (secret) => api.startMatch(game, setup, secret))
  }

  return {
    startAround,
    matchActions: {
      secretWanted,
      startMatch: (game: GameId, setup: MatchSetup) => unlessAsked(() => begin(game, setup)),
      setMatchSecret: onMatch((round) => nextRound(round, true)),
      endMatch: onMatch(end),
      leaveMatch: onMatch(leave),
    },
  }
}
