import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { addAll, classFile, historyFile, idOf, listOf, moveFile, open, playRounds } from './class-helpers'
import { saveList, school, sitDown, totals } from './class-helpers'
import { attempt, finished, names, playSecret, type, win } from './playing'
import { fileWith, readJson } from './transfer-helpers'

async function classroom() {
  const { teacher, computer } = school()
  await teacher.handlers.addPlayers(['Ann', 'Bo', 'Cy'].map(names), 'snowman')
  const list = await saveList(teacher, 'Week 1', 'otter badger heron')
  return { teacher, computer, list }
}

const choicesOf = async (app, name) => (await app.handlers.selectPlayer(idOf(app, name))).preferences
const finds = async (app, name) => listOf(app, await sitDown(app, name))

test('a register is added whole or not at all, and the current player stays', async () => {
  const { teacher } = await classroom()
  await expect(attempt(() => addAll(teacher, 'Di', 'ANN'))).rejects.toThrow('duplicateUserName')
  await expect(attempt(() => addAll(teacher, 'Di', 'di'))).rejects.toThrow('duplicateUserName')
  expect(await totals(teacher.reopen())).toEqual({ Guest: 0, Ann: 0, Bo: 0, Cy: 0 })
  expect((await teacher.handlers.getSession()).playerId).toBe('guest')
})

test("new players get the owner's picture, whatever the last pupil chose", async () => {
  const { teacher, computer } = await classroom()
  await teacher.handlers.setPreferences((await teacher.handlers.addPlayer(names('Di'))).id, {
    picture: 'gallows',
  })
  await teacher.handlers.addPlayer(names('Ed'))
  expect(await choicesOf(teacher, 'Ed')).toMatchObject({ picture: 'snowman' })

  const home = computer()
  await home.handlers.setPreferences((await home.handlers.addPlayer(names('Mum'))).id, {
    picture: 'balloons',
  })
  await home.handlers.addPlayer(names('Kit'))
  expect(await choicesOf(home, 'Kit')).toMatchObject({ picture: 'balloons' })
})

describe('a list that is set', () => {
  test('replaces a waiting or finished round, waits for one with guesses, and reaches later players', async () => {
    const { teacher, list } = await classroom()
    await sitDown(teacher, 'Ann')
    await win(teacher, await sitDown(teacher, 'Bo'))
    const begun = await type(teacher, await sitDown(teacher, 'Cy'), 'e')
    await teacher.handlers.assignList(list.id, 'hangman', 'everyone')
    await teacher.handlers.addPlayer(names('Di'))

    const app = teacher.reopen()
    for (const name of ['Ann', 'Bo', 'Di']) expect(await finds(app, name)).toBe('Week 1')
    expect(await sitDown(app, 'Cy')).toEqual(begun)
    await win(app, begun)
    expect(
      listOf(app, await app.handlers.startRound(begun.playerId, 'hangman', { kind: 'deal' }, false)),
    ).toBe('Week 1')
    expect(await totals(app)).toMatchObject({ Ann: 0, Bo: 1, Cy: 1 })
  })

  test('for chosen players opens in its game, and can be taken back', async () => {
    const { teacher, list } = await classroom()
    await teacher.handlers.assignList(list.id, 'phrase', [idOf(teacher, 'Bo')])
    expect(await finds(teacher, 'Ann')).toBeUndefined()
    expect(await sitDown(teacher, 'Bo')).toMatchObject({ game: 'phrase', list: { name: 'Week 1' } })
    expect((await teacher.handlers.assignList(list.id, 'phrase', [])).tasks).toEqual([])
    expect(await finds(teacher, 'Bo')).toBeUndefined()
  })

  test('leaves the player free to choose something else', async () => {
    const { teacher, list } = await classroom()
    const [ann, bo] = [idOf(teacher, 'Ann'), idOf(teacher, 'Bo')]
    await teacher.handlers.assignList(list.id, 'hangman', 'everyone')
    await teacher.handlers.setPreferences(ann, { decks: { hangman: 'animals', phrase: 'all' } })
    expect((await teacher.handlers.selectPlayer(ann)).task).toBeUndefined()

    await sitDown(teacher, 'Bo')
    await playSecret(teacher, 'letter', 's', 'm', bo)
    expect(await teacher.handlers.selectPlayer(bo)).toMatchObject({ game: 'letter' })
    teacher.clock.set('2026-03-03T09:00:00.000Z')
    expect(await teacher.handlers.selectPlayer(bo)).toMatchObject({ game: 'hangman' })
  })

  test('goes with the list', async () => {
    const { teacher, list } = await classroom()
    await teacher.handlers.assignList(list.id, 'phrase', 'everyone')
    await teacher.handlers.deleteList(list.id)
    const { id } = await teacher.handlers.addPlayer(names('Di'))
    expect((await teacher.handlers.selectPlayer(id)).task).toBeUndefined()
    expect((await teacher.handlers.getHandOut()).tasks).toEqual([])
  })
})

describe('a class file', () => {
  async function handedOut() {
    const { teacher, computer, list } = await classroom()
    await teacher.handlers.assignList(list.id, 'hangman', 'everyone')
    await playRounds(teacher, 'Ann')
    const [laptop, first] = [computer(), await classFile(teacher)]
    return { teacher, computer, list, laptop, first, report: await open(laptop, first) }
  }

  test('sets up a laptop, and holds no results', async () => {
    const { laptop, first, report, list } = await handedOut()
    expect(report).toMatchObject({ asked: [], kinds: ['class'], listsSaved: [list.id] })
    expect(fs.readFileSync(first, 'utf8')).not.toMatch(/guesses|rounds/i)
    const app = laptop.reopen()
    expect(await totals(app)).toEqual({ Guest: 0, Ann: 0, Bo: 0, Cy: 0 })
    expect(await finds(app, 'Bo')).toBe('Week 1')
    expect(await choicesOf(app, 'Bo')).toMatchObject({ picture: 'snowman' })
  })

  test("of next week updates it and loses nothing, and last week's then changes nothing", async () => {
    const { teacher, laptop, first, list } = await handedOut()
    await playRounds(laptop, 'Cy', 2)
    await laptop.handlers.addPlayer(names('Visitor'))
    await saveList(laptop, 'Own', 'cat')
    await laptop.handlers.setPreferences(idOf(laptop, 'Visitor'), { picture: 'gallows' })
    const begun = await type(laptop, await sitDown(laptop, 'Bo'), 'e')

    const entries = [
      { text: 'otter', clue: 'It swims' },
      { text: 'herons', was: ['heron'] },
    ]
    await teacher.handlers.saveList({ id: list.id, name: 'Week one', language: 'en', entries })
    await teacher.handlers.assignList((await saveList(teacher, 'Week 2', 'stoat')).id, 'hangman', 'everyone')
    await teacher.handlers.renamePlayer(idOf(teacher, 'Ann'), names('Anne'))
    await teacher.handlers.deletePlayer(idOf(teacher, 'Cy'))
    await teacher.handlers.addPlayers([names('Di')], 'balloons')

    for (const path of [await classFile(teacher), first]) {
      expect((await open(laptop, path)).asked).toEqual([])
      expect(await totals(laptop)).toEqual({ Guest: 0, Anne: 0, Bo: 0, Visitor: 0, Di: 0 })
      expect((await laptop.handlers.getArchive()).players).toMatchObject([{ userName: 'Cy', rounds: 2 }])
      expect(await laptop.handlers.getList(list.id)).toEqual(await teacher.handlers.getList(list.id))
      expect(await laptop.handlers.getList(list.id)).toMatchObject({ entries, formerNames: ['Week 1'] })
      expect((await laptop.handlers.getSession()).lists).toHaveLength(3)
      for (const name of ['Anne', 'Di', 'Visitor']) expect(await finds(laptop, name)).toBe('Week 2')
      expect(await sitDown(laptop, 'Bo')).toEqual(begun)
      expect(await choicesOf(laptop, 'Anne')).toMatchObject({ picture: 'balloons' })
      expect(await choicesOf(laptop, 'Visitor')).toMatchObject({ picture: 'gallows' })
    }
  })

  test('opened again leaves a choice made since', async () => {
    const { laptop, first } = await handedOut()
    await laptop.handlers.setPreferences(idOf(laptop, 'Bo'), { decks: { hangman: 'animals', phrase: 'all' } })
    expect(await open(laptop, first)).toMatchObject({ players: [], listsSaved: [] })
    expect((await choicesOf(laptop, 'Bo')).decks.hangman).toBe('animals')
  })

  test('asks only about a pupil who seems to be on the laptop already', async () => {
    const { computer, first, teacher } = await handedOut()
    const used = computer()
    await addAll(used, 'ann', 'Zed')
    await playRounds(used, 'ann', 2)
    expect((await open(used, first)).asked).toEqual(['Ann'])
    expect(await finds(used, 'Ann')).toBe('Week 1')
    expect((await open(teacher, await historyFile(used))).asked).toEqual(['Zed'])
    expect(await totals(teacher)).toMatchObject({ Ann: 3 })
  })

  test('merges on the laptop whom the teacher has merged', async () => {
    const { teacher, laptop } = await handedOut()
    await playRounds(laptop, 'Bo')
    await playRounds(laptop, 'Cy', 2)
    await teacher.handlers.mergePlayers(idOf(teacher, 'Bo'), idOf(teacher, 'Cy'))
    await open(laptop, await classFile(teacher))
    expect(await totals(laptop.reopen())).toEqual({ Guest: 0, Ann: 0, Cy: 3 })
  })

  test.each([
    ['a list without entries', (file) => delete file.lists[0].entries, 'importDamaged'],
    ['no lists', (file) => delete file.lists, 'importDamaged'],
    ['a game that takes no lists', (file) => (file.assignments[0].task.game = 'letter'), 'importDamaged'],
    ['a later version', (file) => (file.version = 99), 'importNewer'],
  ])('with %s is refused', async (_, change, code) => {
    const { first, computer } = await handedOut()
    const file = readJson(first)
    change(file)
    await expect(open(computer(), fileWith(JSON.stringify(file)))).rejects.toThrow(code)
  })

  test('gives no entry that cannot be won', async () => {
    const { first, computer, list } = await handedOut()
    const file = readJson(first)
    file.lists[0].entries.push({ text: '123' })
    const app = computer()
    expect(await open(app, fileWith(JSON.stringify(file)))).toMatchObject({ invalidEntries: 1 })
    expect((await app.handlers.getList(list.id)).entries).toHaveLength(3)
  })
})

describe('a move file', () => {
  async function lived() {
    const { teacher: old, computer, list } = await classroom()
    await old.handlers.assignList(list.id, 'hangman', [idOf(old, 'Ann')])
    await old.handlers.setSettings({ theme: 'dark' })
    await old.handlers.setPreferences(idOf(old, 'Bo'), { language: 'fr', picture: 'gallows' })
    await playRounds(old, 'Ann', 2)
    await playRounds(old, 'Guest')
    const begun = await playSecret(old, 'phrase', 'Half way', 'a', idOf(old, 'Cy'))
    return { old, computer, list, begun, path: await moveFile(old) }
  }

  test('brings everything to a new computer', async () => {
    const { old, computer, list, begun, path } = await lived()
    const fresh = computer()
    await sitDown(fresh, 'Guest')
    expect((await open(fresh, path)).asked).toEqual([])
    const everything = async (app) => ({
      totals: await totals(app),
      history: await finished(app),
      list: await app.handlers.getList(list.id),
      results: await app.handlers.getListResults(list.id),
      handOut: await app.handlers.getHandOut(),
      settings: (await app.handlers.getSession()).settings,
      choices: [await choicesOf(app, 'Guest'), await choicesOf(app, 'Ann'), await choicesOf(app, 'Bo')],
      round: await app.handlers.currentRound(begun.playerId, 'phrase'),
    })
    expect(await everything(fresh.reopen())).toEqual(await everything(old))
  })

  test('opened twice undoes nothing, and a round finished on the old computer still arrives', async () => {
    const { old, computer, begun, path } = await lived()
    const fresh = computer()
    await open(fresh, path)
    await fresh.handlers.setSettings({ theme: 'light' })
    expect(await open(fresh, path)).toMatchObject({ asked: [], roundsAdded: 0, duplicates: 3 })
    expect((await fresh.handlers.getSession()).settings.theme).toBe('light')

    await win(old, begun)
    await playRounds(old, 'Guest')
    expect(await open(fresh, await historyFile(old))).toMatchObject({ asked: [], roundsAdded: 2 })
    expect((await fresh.handlers.currentRound(begun.playerId, 'phrase')).id).not.toBe(begun.id)
    expect(await totals(fresh)).toEqual(await totals(old))
  })
})
