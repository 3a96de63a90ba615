// What the owner of a computer decides for its players: a list to play, and the picture.
import { GUEST_ID, parseDeck, type Picture } from '../../shared/choices'
import { byId } from '../../shared/collections'
import type { GameId } from '../../shared/games'
import type { Language } from '../../shared/language/languages'
import { assignmentFinder, type Task } from '../../shared/players/assignments'
import { defaultPreferences, type Preferences } from '../../shared/preferences'
import type { Round } from '../../shared/records'
import { isOpen, lastActivity, slotOf } from '../../shared/round/replay'
import type { Values } from '../store/values'
import type { State } from '../store/store'

const DEFAULT_PICTURE = defaultPreferences('en').picture
const TAKING_TURNS_MS = 60 * 60 * 1000

const storedFor = ({ preferences }: Values, id: string) => preferences.find(({ playerId }) => playerId === id)

export const pictureOf = (state: Values, playerId: string): Picture =>
  storedFor(state, playerId)?.picture ?? DEFAULT_PICTURE

/** A computer is set up as Guest. Where Guest has chosen nothing, the owner is whoever is at it. */
export const ownersPicture = (state: Values): Picture =>
  pictureOf(state, pictureOf(state, GUEST_ID) === DEFAULT_PICTURE ? state.playerId : GUEST_ID)

export function withPreferences(
  state: Values,
  language: Language,
  playerIds: Iterable<string>,
  change: (before: Preferences, playerId: string) => Partial<Preferences>,
): Values {
  const stored = new Map(state.preferences.map((one) => [one.playerId, one]))
  for (const playerId of playerIds) {
    const before = stored.get(playerId) ?? defaultPreferences(language)
    stored.set(playerId, { ...before, ...change(before, playerId), playerId })
  }
  return { ...state, preferences: [...stored.values()] }
}

export const withPicture = (state: Values, language: Language, ids: readonly string[], picture: Picture) =>
  withPreferences(
    state,
    language,
    ids.filter((id) => pictureOf(state, id) !== picture),
    () => ({ picture }),
  )

/** Nothing is lost with a finished round, which is in history, or with one that was only dealt. */
export const canMakeWay = (round: Round): boolean =>
  !round.match &&
  (!isOpen(round) || (round.guesses.length === 0 && ['pack', 'list', 'daily'].includes(round.puzzle.source)))

function dealsFrom({ decks }: Pick<Preferences, 'decks'>, { game, listId }: Task): boolean {
  const deck = parseDeck(decks[game])
  return 'listId' in deck && deck.listId === listId
}

/** Gives each player whose assignment has changed, or who is new, their list. It stays theirs to change. */
export function withAssignmentsFollowed(before: Values, after: Values, language: Language): Values {
  const [was, is] = [assignmentFinder(before.assignments), assignmentFinder(after.assignments)]
  const known = new Set(before.players.map(byId))
  const hasChanged = (id: string): boolean =>
    !known.has(id) || JSON.stringify(was(id)) !== JSON.stringify(is(id))
  const changed = after.players.map(byId).filter((id) => is(id) && hasChanged(id))
  const cleared = new Set<string>()
  const followed = withPreferences(after, language, changed, (preferences, playerId) => {
    const decks = { ...preferences.decks }
    const deal = (game: GameId, deck: string): void => {
      decks[game] = deck
      cleared.add(slotOf({ playerId, game }))
    }
    const [old, task] = [was(playerId)?.task, is(playerId)?.task]
    if (old && dealsFrom(preferences, old)) deal(old.game, 'all')
    if (task) deal(task.game, `list:${task.listId}`)
    return { decks }
  })
  const current = after.current.filter((round) => !cleared.has(slotOf(round)) || !canMakeWay(round))
  return { ...followed, current }
}

/**
 * The task to open when a player is switched to. There is none if they have chosen other words for its game,
 * or have just left it for another game: children who take turns at that one are not pulled back.
 */
export function waitingTask(state: State, playerId: string, now: Date): Task | undefined {
  const task = assignmentFinder(state.assignments)(playerId)?.task
  const preferences = storedFor(state, playerId)
  if (!state.lists.some(({ id }) => id === task?.listId)) return undefined
  if (!task || !preferences || !dealsFrom(preferences, task)) return undefined
  const own = state.current.filter((round) => round.playerId === playerId && !round.match)
  const seen = own.find(({ game, puzzle }) => game === task.game && puzzle.list?.id === task.listId)
  if (!seen) return task
  const since = Math.max(Date.parse(lastActivity(seen)), now.getTime() - TAKING_TURNS_MS)
  return own.some((round) => round.guesses.length > 0 && Date.parse(lastActivity(round)) > since)
    ? undefined
    : task
}
