import { expect, test } from 'vitest'
import { Packs } from '../../electron/packs/packs'
import { GAMES } from '../../shared/games'
import { alphabetOf } from '../../shared/language/alphabet'
import type { GameId } from '../../shared/games'
import { BUILT_IN, LANGUAGES } from '../../shared/language/languages'
import { makeGuess, isOpen, obeysRules } from '../../shared/round/replay'
import { viewOf } from '../../shared/round/view'
import { AT, roundOf } from '../rules/play'

const packs = new Packs('electron/packs/data')

/** Presses the view's keys for the secret's letters: all letters start hidden, and no key may miss. */
function isWon(game: GameId, secret: string, language: string): boolean {
  let round = roundOf(game, secret, '', { language })
  const { keys, boardText } = viewOf(round)
  const alphabet = alphabetOf({ language })
  const needed = new Set([...secret].map((letter) => alphabet.keysFor(letter)[0]))
  for (const { letter } of keys) if (needed.has(letter) && isOpen(round)) round = makeGuess(round, letter, AT)
  const { status, misses } = viewOf(round)
  return !/\p{L}/u.test(boardText) && status === 'won' && misses === 0 && obeysRules(round)
}

const unwinnable = (game: GameId, texts: string[], language: string) =>
  texts.filter((text) => !isWon(game, text, language))

test.each(LANGUAGES)('every letter, word and phrase in %s is won with the keys on screen', (language) => {
  expect(unwinnable('letter', [...BUILT_IN[language].letters], language)).toEqual([])
  for (const [game, fewest] of [
    ['hangman', 300],
    ['phrase', 40],
  ] as const) {
    const texts = packs.entries(language, GAMES[game].pool).map(({ text }) => text)
    expect(texts.length).toBeGreaterThanOrEqual(fewest)
    expect(unwinnable(game, texts, language)).toEqual([])
  }
})

test('so is every word of the large list', () => {
  const texts = packs.entries('en', 'words', 'large').map(({ text }) => text)
  expect(texts.length).toBeGreaterThan(10_000)
  expect(unwinnable('hangman', texts, 'en')).toEqual([])
})
