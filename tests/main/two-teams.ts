import type { MatchSetup } from '../../shared/api'

export const TWO_TEAMS: MatchSetup = {
  sides: [{ name: 'Owls' }, { name: 'Foxes' }],
  mode: 'same',
  length: 'short',
  words: { language: 'en', deck: 'all', difficulty: 'any', missesAllowed: 5 },
}
