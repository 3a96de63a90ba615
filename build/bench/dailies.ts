// How much harder the hard dailies are than the usual ones, for the simulated players of build/dailies.
import { GAMES, type GameId } from '../../shared/games'
import { LANGUAGES, type Language } from '../../shared/language/languages'
import { DEFAULT_MISSES_ALLOWED } from '../../shared/limits'
import { HARD_MISSES_ALLOWED } from '../../shared/round/daily'
import { packs, playersIn, RECOGNISED_AT } from '../dailies/players'
import { printRow } from './figures'

type Players = ReturnType<typeof playersIn>

interface Measure {
  game: GameId
  label: string
  of(players: Players, secret: string, isHard: boolean): number
}

const ofHiddenText = (game: GameId): Measure[] => [
  { game, label: 'misses by letter frequency', of: (players, secret) => players.missesByFrequency(secret) },
  {
    game,
    label: `the same, until ${100 * RECOGNISED_AT}% shows`,
    of: (players, secret) => players.missesByFrequency(secret, RECOGNISED_AT),
  },
  {
    game,
    label: '% won by the coach without the category',
    of(players, secret, isHard) {
      const missesAllowed = isHard ? HARD_MISSES_ALLOWED : DEFAULT_MISSES_ALLOWED
      const losingMiss = GAMES[game].losingMiss?.({ secret, language: 'en', source: 'daily', missesAllowed })
      return 100 * Number(players.missesOfCoach(game, secret) < (losingMiss ?? Infinity))
    },
  },
]

const MEASURES: Measure[] = [
  ...ofHiddenText('hangman'),
  ...ofHiddenText('phrase'),
  {
    game: 'word',
    label: 'guesses, letter by letter',
    of: (players, secret) => players.guessesByLetter(secret),
  },
]

function meanOver(languages: Language[], { game, of }: Measure, isHard: boolean): string {
  const values = languages.flatMap((language) => {
    const players = playersIn(language)
    const usual = GAMES[game].secretsAmong(packs.dailyPool(language, GAMES[game].pool), language)
    const secrets = isHard ? packs.hardPool(language, game) : usual.map(({ text }) => text)
    return secrets.map((secret) => of(players, secret, isHard))
  })
  return (values.reduce((sum, value) => sum + value) / values.length).toFixed(1)
}

export function benchDailies(): void {
  const header = [
    'Mean over the pool',
    'English, regular',
    'English, hard',
    'Others, regular',
    'Others, hard',
  ]
  const groups = [LANGUAGES.slice(0, 1), LANGUAGES.slice(1)]
  for (const cells of [header, header.map(() => '---')]) printRow(cells)
  for (const measure of MEASURES) {
    const means = groups.flatMap((group) => [false, true].map((isHard) => meanOver(group, measure, isHard)))
    printRow([`${measure.game}: ${measure.label}`, ...means])
  }
}
