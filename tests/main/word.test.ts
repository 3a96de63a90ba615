import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { GAMES } from '../../shared/games'
import { alphabetOf } from '../../shared/language/alphabet'
import { nearest } from '../../shared/language/dictionary-order'
import { LANGUAGES } from '../../shared/language/languages'
import { makeCode } from '../../shared/round/challenge'
import { viewOf } from '../../shared/round/view'
import { play, roundOf } from '../rules/play'
import { moveFile } from './class-helpers'
import { openApp } from './harness'
import { attempt, deal, playSecret, secretOf, type } from './playing'
import { exported, importFile, readJson } from './transfer-helpers'

const en = alphabetOf({ language: 'en' })
const directions = (view) => view.guesses.map(({ direction }) => direction)

describe('the rules', () => {
  test('each guess says before or after, and the two nearest stay in view', () => {
    const view = play('word', 'garden', 'mouse dog gate')
    expect(directions(view)).toEqual(['before', 'after', 'before'])
    expect(nearest(view.guesses, en).words).toEqual({ low: 'dog', high: 'gate' })
    expect(directions(play('word', 'garden', 'gardens'))).toEqual(['before'])
    expect(play('word', 'garden', 'Garden').status).toBe('won')
  })

  test.each([
    ['garden', '', '…'],
    ['garden', 'dog gate', '…'],
    ['garden', 'game gate', 'ga…'],
    ['garden', 'gap gas', 'ga…'],
    ['garden', 'garb gas', 'gar…'],
    ['zoo', 'zebra', 'z…'],
    ['ant', 'b', 'a…'],
    ['garden', 'gardem gardens', 'garde…'],
  ])('%s after "%s" shows %s, and never its length', (secret, typed, board) => {
    expect(play('word', secret, typed).boardText).toBe(board)
  })

  test("the order is that of the language's keys", () => {
    expect(directions(play('word', 'ñu', 'nuez oso', { language: 'es' }))).toEqual(['after', 'before'])
    expect(directions(play('word', 'ıslak', 'iğne Hız', { language: 'tr' }))).toEqual(['before', 'after'])
    expect(play('word', 'cœur', 'coeur', { language: 'fr' }).status).toBe('won')
  })

  test('secrets that fit the same answers look the same', () => {
    const word = fc.stringMatching(/^[abz]{1,4}$/)
    fc.assert(
      fc.property(
        word,
        fc.array(word, { minLength: 20, maxLength: 20 }),
        fc.uniqueArray(word, { maxLength: 6 }),
        (secret, others, guesses) => {
          const shown = (one) => play('word', one, guesses.filter((guess) => guess !== secret).join(' '))
          const view = shown(secret)
          expect(secret.startsWith(view.boardText.slice(0, -1))).toBe(true)
          for (const other of others.filter((one) => !guesses.includes(one)).map(shown))
            if (directions(other).join() === directions(view).join()) expect(other).toEqual(view)
        },
      ),
    )
  })
})

test.each([
  ['xqzt', 'notAWord'],
  ['ice cream', 'wordWithSpace'],
  ["don't", 'wordNotLetters'],
  ['кот', 'wordNotLetters'],
  [' ', 'wordEmpty'],
  ['a'.repeat(41), 'wordTooLong'],
  ['CAFÉ', 'alreadyGuessed'],
])('the guess %j is refused as %s, and costs nothing', async (text, code) => {
  const app = openApp()
  const view = await playSecret(app, 'word', 'garden', 'cafe')
  await expect(attempt(() => app.handlers.guess(view.id, 1, text))).rejects.toThrow(code)
  expect(await app.handlers.currentRound('guest', 'word')).toEqual(view)
})

test('ordinary words are taken in both spellings, and any spelling where the dictionary cannot judge', async () => {
  const app = openApp()
  const words = 'colour color realise realize aluminium ran mice happier a emails grey'
  expect((await playSecret(app, 'word', 'garden', words)).turn).toBe(11)
  expect((await playSecret(app, 'word', 'Zorblax', 'zorb zorblax')).status).toBe('won')
  const spanish = await app.handlers.startRound(
    'guest',
    'word',
    { kind: 'secret', secret: 'gato', language: 'es' },
    true,
  )
  expect((await type(app, spanish, 'xqzt')).turn).toBe(1)
})

test.each([
  ['new words', 'app wifi WiFi vlog selfie emoji podcast lockdown'],
  ['British and American forms', 'maths math donut doughnut yoghurt mum mom pyjamas'],
  ['days, places and feasts', 'Tuesday English Asia London Christmas Diwali Eid Hanukkah'],
  ['abbreviations', 'ok TV DVD UK USA DNA PE etc'],
])('English takes %s', async (_kind, words) => {
  const guesses = [...new Set(words.toLowerCase().split(' '))]
  expect((await playSecret(openApp(), 'word', 'garden', guesses.join(' '))).turn).toBe(guesses.length)
})

const inLanguage = async (app, language, secret, typed = '') =>
  type(app, await app.handlers.startRound('guest', 'word', { kind: 'secret', secret, language }, true), typed)

test.each([
  ['de', 'Mutter', 'Mädchen', 'after', 3],
  ['de', 'Futter', 'Fuß', 'after', 3],
  ['de', 'schön', 'schon', 'after', 3],
  ['de', 'schon', 'schön', 'before', 3],
  ['ru', 'жук', 'ёлка', 'after', 3],
  ['ru', 'ель', 'ёлка', 'after', 3],
  ['pl', 'quiz', 'rak', 'before', 3],
  ['es', 'nube', 'ñu', 'before', 1],
  ['en', 'café', 'cafe', undefined, 1],
])('in %s, %s against %s is %s, by rules %i', async (language, secret, guess, direction, rulesVersion) => {
  const view = await inLanguage(openApp(), language, secret, guess)
  expect([directions(view), view.rulesVersion]).toEqual([[direction], rulesVersion])
})

test('Strasse does not win Straße, nor use it up', async () => {
  const view = await inLanguage(openApp(), 'de', 'Straße', 'Strasse Straße')
  expect([directions(view), view.status]).toEqual([['after', undefined], 'won'])
})

test('a round of the earlier order replays as it was played, and its code starts one in the right order', async () => {
  const earlier = roundOf('word', 'Futter', 'füße futter', { language: 'de' })
  expect(directions(viewOf(earlier))).toEqual(['before', undefined])
  const app = openApp()
  const code = makeCode({ game: 'word', secret: 'Futter', language: 'de', fromPack: false })
  const start = await app.handlers.startRound('guest', 'word', { kind: 'challenge', code }, true)
  const won = await type(app, start, 'füße futter')
  expect([directions(won), await app.handlers.getRoundCode(won.id)]).toEqual([['after', undefined], code])
})

test('only a file with a round of rules 3 takes version 3', async () => {
  const app = openApp()
  const versions = async () => [readJson(await exported(app)).version, readJson(await moveFile(app)).version]
  await playSecret(app, 'word', 'garden', 'garden')
  expect(await versions()).toEqual([2, 2])
  await inLanguage(app, 'de', 'Bär', 'bar bär')
  expect(await versions()).toEqual([3, 3])
  expect(await importFile(openApp(), await exported(app))).toMatchObject({ roundsAdded: 2, invalid: 0 })
})

test('after the clue each hint goes with it, and gives one more letter', async () => {
  const app = openApp()
  const code = makeCode({ game: 'word', secret: 'garden', language: 'en', fromPack: true })
  let view = await app.handlers.startRound('guest', 'word', { kind: 'challenge', code }, true)
  expect((await app.handlers.getHint(view.id, 0)).start).toBeUndefined()
  await app.handlers.showClue(view.id)
  const starts = []
  while (view.status === 'open') {
    const { letter, start } = await app.handlers.getHint(view.id, view.turn)
    expect([letter.startsWith(start), 'garden'.startsWith(start)]).toEqual([true, true])
    starts.push(start)
    view = await type(app, view, letter)
  }
  expect(starts.slice(0, 2)).toEqual(['g', 'ga'])
  expect(new Set(starts).size).toBe(starts.length)
  const { assessments } = await app.handlers.getReview(view.id)
  expect(new Set(assessments.map(({ verdict }) => verdict))).toEqual(new Set(['best']))
})

async function followHints(app, start) {
  let view = start
  while (view.status === 'open')
    view = await app.handlers.guess(
      view.id,
      view.turn,
      (await app.handlers.getHint(view.id, view.turn)).letter,
    )
  return view
}

test.each(LANGUAGES)(
  'in %s, hints by halving find a dealt word, and the review agrees with them',
  async (language) => {
    const app = openApp()
    await app.handlers.setPreferences('guest', { language, difficulty: 'first' })
    const start = await deal(app, 'word')
    expect([start.category, start.clue, start.keys.length > 20]).toEqual([undefined, undefined, true])
    expect(GAMES.word.secretsAmong([{ text: secretOf(app, start) }], language)).toHaveLength(1)
    const end = await followHints(app, start)
    expect(end.turn).toBeLessThanOrEqual(14)
    const fitToShow = ['all', 'large'].flatMap((deck) => app.context.packs.entries(language, 'words', deck))
    expect(fitToShow.map(({ text }) => text.toLocaleLowerCase(language))).toEqual(
      expect.arrayContaining(end.guesses.map(({ text }) => text)),
    )
    const review = await app.handlers.getReview(end.id)
    expect(review.assessments.map(({ verdict }) => verdict)).toEqual(Array(end.turn).fill('best'))
    expect(review.coach.guesses).toHaveLength(end.turn)
  },
)

test('hints also find a secret that is in no dictionary', async () => {
  const app = openApp()
  const end = await followHints(app, await playSecret(app, 'word', 'Zorbl'))
  expect([end.status, (await app.handlers.getReview(end.id)).known]).toEqual(['won', false])
})

test('a code, the daily, the statistics and a long round carry over to another computer', async () => {
  const [app, other] = [openApp(), openApp()]
  const many = Array.from(
    { length: 120 },
    (_, index) => 'a'.repeat(1 + (index % 30)) + 'bcde'[Math.floor(index / 30)],
  )
  const won = await playSecret(app, 'word', 'Zorbl', `${many.join(' ')} zorbl`)
  const code = await app.handlers.getRoundCode(won.id)
  const received = await other.handlers.startRound('guest', 'letter', { kind: 'challenge', code }, true)
  expect([received.game, secretOf(other, received)]).toEqual(['word', 'Zorbl'])
  const daily = async (one) =>
    secretOf(one, await one.handlers.startRound('guest', 'word', { kind: 'daily', timeZone: 'UTC' }, true))
  expect([await daily(app), await daily(other)]).toEqual(['teenager', 'teenager'])
  const { games } = await app.reopen().handlers.getPlayerStats('guest')
  expect([games.word.guesses, games.letter.rounds]).toEqual([121, 0])
})
