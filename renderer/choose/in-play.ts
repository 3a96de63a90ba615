import { parseDeck, REVISION_DECK } from '../../shared/choices'
import type { GameId } from '../../shared/games'
import { categoryName, languageName, t } from '../i18n'
import { useRound } from '../play/useRound'
import { useSession } from '../state/useSession'

/**
 * The label of the chooser's button. It goes by the round in view, which may be a friend's, or have been dealt
 * from a wider choice or before the choice was changed in another tab.
 */
export function inPlay(game: GameId): string {
  const { preferences, lists } = useSession().data
  const round = useRound().view
  if (round?.game !== game) return languageName(preferences.language)
  if (round.task) return `${round.list?.name} · ${t(round.task.isTest ? 'assign.test' : 'assign.practice')}`
  if (round.run?.deck === REVISION_DECK) return t('work.revision')
  const deck = parseDeck(preferences.decks[game])
  if (deck.kind === 'tricky' && round.run) return t('practice.tricky')
  if (round.list) {
    const { id, name } = lists.find(({ id }) => id === round.list?.id) ?? round.list
    return deck.kind === 'missed' && deck.listId === id ? t('deck.missed', { name }) : name
  }
  const isByCategory = round.source === 'pack' && deck.kind === 'pack' && deck.category === round.category
  return [
    languageName(round.language),
    isByCategory && round.category && categoryName(round.category),
    round.level && !round.day && t(`deck.${round.level}`),
  ]
    .filter(Boolean)
    .join(' · ')
}
