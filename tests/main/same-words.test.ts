// What is the same list, and the same word: both go by id.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { editedList } from '../../electron/lists/edit'
import { knownList } from '../../electron/store/lists'
import { mergeLists } from '../../electron/store/merge-lists'
import { classFile, historyFile, open, saveList, school } from './class-helpers'
import { openApp } from './harness'
import { secretOf, type } from './playing'

const results = async (app, id) =>
  (await app.handlers.getListResults(id)).map(({ text, state, played }) => `${text} ${state} ${played}`)
const edit = (app, id, ...entries) => app.handlers.saveList({ id, name: 'Week 3', language: 'en', entries })

function deal(app, deck, game = 'spell') {
  const choice = deck && { decks: { hangman: 'all', phrase: 'all', [game]: deck } }
  return app.handlers.startRound('guest', game, { kind: 'deal', ...(choice && { choice }) }, true)
}

async function spell(app, deck, typed = undefined) {
  const view = await deal(app, deck)
  return app.handlers.guess(view.id, 0, typed ?? view.secret)
}

test('a new list has none of the results of a deleted one of its name, on any computer', async () => {
  const { teacher, computer } = school()
  const old = await saveList(teacher, 'Week 3', 'otter')
  const laptop = computer()
  await open(laptop, await classFile(teacher))
  for (const app of [teacher, laptop]) await spell(app, `list:${old.id}`)
  await teacher.handlers.deleteList(old.id)
  const { id } = await saveList(teacher, 'Week 3', 'otter')
  await open(teacher, await historyFile(laptop))
  await open(laptop, await classFile(teacher))
  for (const app of [teacher.reopen(), laptop])
    expect([await results(app, id), await app.handlers.getOtherLists(id)]).toEqual([[], []])
})

test('rounds of the first release are linked by name once, in sight, and that can be taken back', async () => {
  const app = openApp()
  const draft = { name: 'Norsk', language: 'nb', entries: [{ text: 'blåbær' }] }
  const { id } = await app.handlers.saveList(draft)
  expect((await open(app, 'tests/fixtures/v1/export.json')).listsLinked).toEqual([id])
  const [other] = await app.handlers.getOtherLists(id)
  expect([other.counts, await results(app, id)]).toEqual([true, ['blåbær right 1']])
  expect(await results(app, (await app.handlers.saveList(draft)).id)).toEqual([])

  await app.handlers.linkList(id, other.id, false)
  expect((await open(app, 'tests/fixtures/v1/export.json')).listsLinked).toEqual([])
  expect(await results(app.reopen(), id)).toEqual([])
})

test.each([
  ['horse', [{ text: 'house' }], []],
  ['foto', [{ text: 'photo', corrects: 'foto' }], ['photo right 1']],
  ['horse', [{ text: 'horse' }, { text: 'house', corrects: 'horse' }], ['house right 1']],
  ['paris', [{ text: 'Paris' }], ['Paris right 1']],
])('the results of %s, when the list becomes %j', async (word, entries, expected) => {
  const app = openApp()
  const { id } = await saveList(app, 'Week 3', word)
  await spell(app, `list:${id}`)
  await edit(app, id, ...entries)
  expect(await results(app.reopen(), id)).toEqual(expected)
})

describe('a word that is corrected while a run is under way', () => {
  const correct = (app, id) => edit(app, id, { text: 'friend', corrects: 'freind' }, { text: 'otter' })
  async function started(game) {
    const app = openApp(undefined, { random: () => 0 })
    const { id } = await saveList(app, 'Week 3', 'freind otter')
    return { app, id, view: await deal(app, `list:${id}`, game) }
  }

  test('is dealt and accepted, also on a laptop', async () => {
    const { app, id, view } = await started('spell')
    const laptop = openApp(undefined, { random: () => 0 })
    await open(laptop, await classFile(app))
    await deal(laptop, `list:${id}`)
    await correct(app, id)
    await open(laptop, await classFile(app))
    for (const one of [app, laptop]) {
      const round = await one.handlers.currentRound('guest', 'spell')
      expect(round).toMatchObject({ secret: 'friend', run: { number: 1, of: 2 } })
      expect(one.handlers.guess(one === app ? view.id : round.id, 0, 'friend').status).toBe('won')
      expect(await deal(one)).toMatchObject({ secret: 'otter', run: { number: 2, of: 2 } })
    }
  })

  test('keeps the guesses made so far', async () => {
    const { app, id, view } = await started('hangman')
    await type(app, view, 'e x')
    await correct(app, id)
    expect(await app.handlers.currentRound('guest', 'hangman')).toMatchObject({
      boardText: '_ _ _ e _ _',
      misses: 1,
    })
    expect(app.handlers.solve(view.id, 2, 'friend').status).toBe('won')
  })

  test('need not be copied out with its typo', async () => {
    const { app, id, view } = await started('spell')
    await app.handlers.guess(view.id, 0, 'friend')
    await correct(app, id)
    expect((await app.handlers.startRound('guest', 'spell', { kind: 'deal' }, false)).secret).toBe('otter')
  })

  test('is not dealt once it is removed', async () => {
    const { app, id } = await started('hangman')
    await edit(app, id, { text: 'otter' })
    expect(secretOf(app, await app.handlers.currentRound('guest', 'hangman'))).toBe('otter')
  })
})

test.each([
  ['spell', 'missed'],
  ['hangman', 'missed'],
  ['spell', 'tricky'],
])('miss five, practise two, miss all five again in %s: %s practice has all five', async (game, kind) => {
  const app = openApp()
  const { id } = await saveList(app, 'Week 3', 'ant bee cat dog eel')
  const deck = kind === 'missed' ? `missed:${id}` : kind
  async function missAll(inGame) {
    for (let count = 0; count < 5; count++)
      await app.handlers.giveUp((await deal(app, `list:${id}`, inGame)).id)
  }
  await missAll('spell')
  for (let count = 0; count < 2; count++) await spell(app, deck)
  await deal(app, deck)
  await missAll(game)
  const rounds = []
  for (let count = 0; count < 5; count++) rounds.push(await spell(app, deck))
  expect(rounds.map(({ run }) => `${run.number}/${run.of}`)).toEqual(['1/5', '2/5', '3/5', '4/5', '5/5'])
  expect((await results(app, id)).filter((row) => !row.includes('right'))).toEqual([])
})

describe('edits of a list', () => {
  const words = fc.uniqueArray(fc.constantFrom(...'ant bee cat dog eel fox gnu hen'.split(' ')), {
    minLength: 1,
  })
  const edited = (held, texts, revision, writer = 'a') =>
    editedList(
      { id: 'list', name: texts[0], language: 'en', entries: texts.map((text) => ({ text })) },
      held,
      {
        stamp: { revision, writer },
        now: new Date(0),
      },
    )
  const textsOf = (list) => knownList(mergeLists([list])).entries.map(({ text }) => text)

  test('keep the order that was typed, however often a word goes into one gap', () => {
    fc.assert(
      fc.property(fc.array(words, { minLength: 1 }), (edits) => {
        expect(textsOf(edits.reduce((held, texts, at) => edited(held, texts, at), undefined))).toEqual(
          edits.at(-1),
        )
      }),
    )
    let [texts, list] = [['first', 'last'], undefined]
    for (let count = 0; count < 70; count++)
      list = edited(list, (texts = texts.toSpliced(-1, 0, `w${count}`)), count)
    expect(textsOf(list)).toEqual(texts)
  })

  test('that only move words undo no removal made elsewhere', () => {
    const base = edited(undefined, ['ant', 'bee', 'cat'], 0)
    const [removed, moved] = [edited(base, ['ant', 'cat'], 1), edited(base, ['cat', 'ant', 'bee'], 2)]
    expect(textsOf(mergeLists([removed, moved]))).toEqual(['cat', 'ant'])
  })

  test('merge alike in any order and grouping, and keep each word that one of them added', () => {
    const edits = fc.array(fc.tuple(words, fc.nat(3)), { minLength: 3, maxLength: 3 })
    fc.assert(
      fc.property(words, edits, (start, made) => {
        const base = edited(undefined, start, 0)
        const [a, b, c] = made.map(([texts, time], at) => edited(base, texts, time + 1, String(at)))
        const merged = mergeLists([a, b, c])
        expect(mergeLists([c, mergeLists([b, a, base]), b])).toEqual(merged)
        const added = made.flatMap(([texts]) => texts).filter((text) => !start.includes(text))
        expect(textsOf(merged)).toEqual(expect.arrayContaining(added))
      }),
    )
  })
})
