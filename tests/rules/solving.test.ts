import { expect, test } from 'vitest'
import { guessAnswer } from '../../shared/round/replay'
import { replayOf, viewOf } from '../../shared/round/view'
import { AT, refusal, roundOf } from './play'

test.each([
  ['en', "Don't Stop!", ' dont  STOP', 'won'],
  ['en', 'Low-Level', 'lowlevel', 'won'],
  ['fr', 'café', 'CAFE', 'won'],
  ['fr', 'cœur', 'coeur', 'won'],
  ['de', 'Straße', 'STRASSE', 'won'],
  ['el', 'ήλιος', 'ΗΛΙΟΣ', 'won'],
  ['tr', 'ılık', 'ILIK', 'won'],
  ['es', 'piñata', 'pin\u0303ata', 'won'],
  ['en', 'Route 66', 'route', 'won'],
  ['en', 'Route 66', 'route 67', 'open'],
  ['tr', 'ılık', 'ilik', 'open'],
  ['es', 'piñata', 'pinata', 'open'],
  ['en', 'safe', 'saf', 'open'],
])('in %s, %s answered with "%s" is %s after one guess', (language, secret, answer, status) => {
  const view = viewOf(guessAnswer(roundOf('phrase', secret, '', { language }), answer, AT))
  expect(view).toMatchObject({ status, turn: 1, misses: status === 'won' ? 0 : 1 })
})

test('ß counts in an answer where the keys have no s', () => {
  const round = roundOf('hangman', 'Fuß', '', { language: 'und', letters: [...'fßu'] })
  expect(['fu', 'fuß'].map((answer) => viewOf(guessAnswer(round, answer, AT)).status)).toEqual([
    'open',
    'won',
  ])
})

test('a wrong answer reveals nothing, uses no key, and can lose the round', () => {
  const wrong = viewOf(guessAnswer(roundOf('hangman', 'safe'), 's', AT))
  expect(wrong).toMatchObject({ boardText: '_ _ _ _', guessedText: '', misses: 1 })
  expect(viewOf(guessAnswer(roundOf('hangman', 'safe', 'b c d g h i'), 'sofa', AT)).status).toBe('lost')
})

test('an answer that is repeated, has no letter, or is given in Letter costs nothing', () => {
  const round = guessAnswer(roundOf('hangman', 'safe'), 'sofa', AT)
  expect(refusal(() => guessAnswer(round, 'SO-FA', AT))?.code).toBe('alreadyGuessed')
  expect(refusal(() => guessAnswer(round, ' ?', AT))?.code).toBe('noLetters')
  expect(refusal(() => guessAnswer(roundOf('letter', 's'), 's', AT))?.code).toBe('cannotSolve')
})

test('a replay shows the answer as a guess', () => {
  const replay = replayOf(guessAnswer(roundOf('hangman', 'safe', 'e'), 'Safe', AT))
  expect(replay.map((view) => view.boardText)).toEqual(['_ _ _ _', '_ _ _ e', 's a f e'])
  expect(replay[2]?.guesses[1]).toEqual({ text: 'Safe', solve: true, hit: true, found: 3, hinted: false })
})
