import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'

const WEEKS = 'Week 1\nlamb\ncomb*\nlimb\nTest on Friday\n\nWeek 2\nwren\nlamb\nwrap it up\nwrist'

const previewed = (app) => app.page.getByRole('group', { name: 'Preview' }).locator('tbody b')
const tick = (app, text, line) => app.field(`Keep “${text}”, line ${line}`)
const rows = (app) =>
  app.page.getByLabel(/^Word \d+$/).evaluateAll((inputs) => inputs.map(({ value }) => value))
const closeWindow = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())

async function stored(app) {
  const { lists } = await app.call('getSession')
  return Promise.all(lists.map(({ id }) => app.call('getList', id)))
}

async function paste(app, text) {
  await app.tab('Word lists')
  await app.button('New list').click()
  await app.field('Type or paste the words').fill(text)
}

async function save(app) {
  await app.button('Save').click()
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
}

const pasteInto = (field, text) =>
  field.evaluate((input, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text', text)
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  }, text)

test('lines are ticked in and out, and weeks are saved as a list for each', async ({ app }) => {
  await paste(app, WEEKS)
  await expect(previewed(app)).toHaveText(['lamb', 'comb', 'limb', 'wren', 'wrap it up', 'wrist'])
  await expect(app.page.getByRole('row').filter({ hasText: 'Unlike the rest' })).toHaveText([/wrap it up/])
  await expect(app.page.getByRole('dialog')).toContainText('Taken off, as no part of the words: *')
  await app.button('Keep words as written').click()
  await expect(previewed(app).nth(1)).toHaveText('comb*')
  await app.page.getByRole('checkbox', { name: 'Keep words as written' }).click()

  await tick(app, 'wrap it up', 10).click()
  await tick(app, 'Test on Friday', 5).click()
  await tick(app, 'lamb', 9).click()
  await expect(previewed(app)).toHaveText(['comb', 'limb', 'Test on Friday', 'wren', 'lamb', 'wrist'])
  await app.field('Make').selectOption('listEach')
  await tick(app, 'lamb', 2).click()
  await save(app)
  expect((await stored(app)).map(({ name, entries }) => [name, ...entries.map(({ text }) => text)])).toEqual([
    ['Week 1', 'lamb', 'comb', 'limb', 'Test on Friday'],
    ['Week 2', 'wren', 'lamb', 'wrist'],
  ])
})

test('separators are typed, and closing the window asks about the work', async ({ app }) => {
  await paste(app, 'chat is cat and chien is dog')
  await expect(app.field('Separator')).toBeInViewport()
  await app.button('Separator').click()
  await expect(app.field('Separator')).toBeFocused()
  await app.field('Separator').selectOption('custom')
  await app.field('Between word and clue').pressSequentially(' is ')
  await app.field('Between entries').pressSequentially(' and ')
  await expect(previewed(app)).toHaveText(['chat', 'chien'])

  await closeWindow(app)
  await app.button('Keep editing').click()
  await expect(previewed(app)).toHaveText(['chat', 'chien'])
  await closeWindow(app)
  const closed = app.page.waitForEvent('close')
  await app.button('Discard').click({ noWaitAfter: true })
  await closed
})

test('the editor undoes a removal, takes pasted lines, and a list keeps its identity', async ({ app }) => {
  await paste(app, 'freind\nhouse\ndog\nhen')
  await app.field('List name').fill('Ours')
  await save(app)
  await app.button('Edit').click()
  await app.button('Remove word 3').dblclick()
  expect(await rows(app)).toEqual(['freind', 'house', 'hen'])
  await app.button('Undo').click()
  await expect(app.field('Word 3')).toBeFocused()
  await app.field('Word 1').fill('friend')
  await app.field('Word 2').fill('garden')
  await app.button('Add a word').click()
  await pasteInto(app.field('Word 5'), '1. owl - It hoots\r\n2. sea lion\r\n')
  await expect.poll(() => rows(app)).toEqual(['friend', 'garden', 'dog', 'hen', 'owl', 'sea lion'])
  await pasteInto(app.field('Clue 3'), 'It barks\nIt clucks')
  await save(app)
  const [list] = await stored(app)
  expect(list.entries).toEqual([
    { text: 'friend', was: ['freind'] },
    { text: 'garden' },
    { text: 'dog', clue: 'It barks' },
    { text: 'hen', clue: 'It clucks' },
    { text: 'owl', clue: 'It hoots' },
    { text: 'sea lion' },
  ])

  const path = join(app.scratch, 'ours.json')
  await app.answerFileDialogs(path)
  await app.call('exportList', list.id)
  await app.call('deleteList', list.id)
  await app.button('Import a file').click()
  await save(app)
  await app.restart()
  expect(await stored(app)).toEqual([list])

  const entries = [{ text: 'friend' }, { text: 'newt' }]
  writeFileSync(
    path,
    JSON.stringify({ format: 'guesswork-wordlist', version: 1, ...list, name: 'Theirs', entries }),
  )
  await app.answerFileDialogs(path)
  await app.tab('Word lists')
  await app.button('Import a file').click()
  await expect(app.page.getByRole('dialog')).toContainText('You already have this list, as “Ours”')
  const keepsOwn = app.page.getByLabel('Keep the words that the file lacks: garden, dog')
  await expect(keepsOwn).toBeChecked()
  await keepsOwn.uncheck()
  await save(app)
  expect(await stored(app)).toEqual([
    {
      ...list,
      name: 'Theirs',
      formerNames: ['Ours'],
      entries: [{ text: 'friend', was: ['freind'] }, { text: 'newt' }],
    },
  ])
})
