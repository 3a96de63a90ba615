import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import writeXlsxFile from 'write-excel-file/node'
import { expect, test } from './app'

const WEB_PAGE = '<!doctype html><p>newt'

const dialog = (app) => app.page.getByRole('dialog').last()
const previewed = (app) => app.page.getByRole('group', { name: 'Preview' }).locator('tbody b')
const words = (app) => app.page.getByRole('rowheader')
const cellsOf = (app, word) => app.page.getByRole('row').filter({ hasText: word }).getByRole('cell')
const card = (app, name) => app.page.getByRole('listitem').getByText(name, { exact: true })

function scratchFile(app, name, content) {
  writeFileSync(join(app.scratch, name), content)
  return join(app.scratch, name)
}

async function importFile(app, path) {
  await app.answerFileDialogs(path)
  await app.tab('Word lists')
  await app.button('Import a file').click()
}

async function drop(app, name, text) {
  const dataTransfer = await app.page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text], name))
      return transfer
    },
    [name, text],
  )
  await app.page.getByRole('main').dispatchEvent('drop', { dataTransfer })
}

async function save(app) {
  await app.button('Save').click()
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
}

async function paste(app, name, text) {
  await app.tab('Word lists')
  await app.button('New list').click()
  await app.field('Type or paste the words').fill(text)
  await app.field('List name').fill(name)
}

async function exportTo(app, button, choice, name) {
  const path = join(app.scratch, name)
  await app.answerFileDialogs(path)
  await app.button(button).click()
  await app.button(choice).click()
  await expect(app.page.getByText(`Exported to ${path}`)).toBeVisible()
  return path
}

async function finishRound(app, board, keys, status) {
  await expect(app.round).toHaveAttribute('data-status', 'open')
  await expect(app.board).toHaveAttribute('data-text', board)
  await app.type(keys)
  await expect(app.round).toHaveAttribute('data-status', status)
}

test('a pasted list is previewed with its skipped lines, saved and played', async ({ app }) => {
  await paste(app, '', '1. otter - It <i>floats</i>\n2. Otter\n3. 1234\n4. <b>sea lion</b> - It barks')
  await expect(previewed(app)).toHaveText(['otter', '<b>sea lion</b>'])
  await expect(dialog(app).getByRole('row').filter({ hasText: 'Skipped.' })).toHaveText([
    /^2\s*Otter.*duplicate of line 1/,
    /^3\s*1234.*no letter to guess/,
  ])
  await app.button('Save').click()
  await expect(app.page.getByRole('alert')).toHaveText('Give the list a name.')
  await app.page.keyboard.press('Escape')
  await app.button('Keep editing').click()
  await app.field('List name').fill('<u>Week 1</u>')
  await save(app)
  await expect(app.page.getByRole('heading', { level: 2 })).toHaveText('<u>Week 1</u>')
  await expect(words(app)).toHaveText(['otter', '<b>sea lion</b>'])

  await app.button('Edit').click()
  await app.button('Remove word 2').click()
  await save(app)
  await app.button('Play Hangman').click()
  await expect(app.round).toContainText('<u>Week 1</u>')
  await app.button('Clue').click()
  await expect(app.round).toContainText('It <i>floats</i>')
  await finishRound(app, '_ _ _ _ _', 'oter', 'won')
})

test('a chosen file’s encoding, header and columns can be corrected', async ({ app }) => {
  const csv = 'Mot;Indice\r\ncafé;boisson\r\nforêt;arbres\r\nélève;école\r\n'
  await importFile(app, scratchFile(app, 'Semaine 2.csv', Buffer.from(csv, 'latin1')))
  await expect(previewed(app)).toHaveText(['café', 'forêt', 'élève'])
  await expect(dialog(app)).toContainText('its encoding was guessed')
  await expect(app.field('List name')).toHaveValue('Semaine 2')
  await expect(app.field('List name')).toBeFocused()

  await app.field('Encoding').selectOption('windows-1250')
  await expect(previewed(app).nth(1)).toHaveText('foręt')
  await app.field('Encoding').selectOption('windows-1252')
  await app.field('Separator').selectOption('New line only')
  await expect(previewed(app).last()).toHaveText('élève;école')
  await app.field('Separator').selectOption('Semicolon')
  await app.field('Title and header rows').fill('2')
  await expect(previewed(app)).toHaveText(['forêt', 'élève'])
  await app.field('Words are in').selectOption({ index: 1 })
  await app.field('Clues are in').selectOption({ index: 1 })
  await save(app)
  await expect(words(app)).toHaveText(['arbres', 'école'])
  await expect(cellsOf(app, 'arbres').first()).toHaveText('forêt')
})

test('a workbook and a dropped KVTML file are read, and a web page is refused', async ({ app }) => {
  await drop(app, 'worksheet.html', WEB_PAGE)
  await expect(app.page.getByRole('alert')).toContainText('this is not a word list')
  await expect(app.button('Save')).toHaveCount(0)
  await app.button('Close').click()

  const entry = '<entry id="0"><translation id="0"><text>Igel</text></translation></entry>'
  await drop(
    app,
    'tiere.kvtml',
    `<kvtml version="2.0"><information><title>Tiere</title></information>
      <identifiers><identifier id="0"><locale>de</locale></identifier></identifiers>
      <entries>${entry}</entries></kvtml>`,
  )
  await expect(previewed(app)).toHaveText(['Igel'])
  await save(app)
  await app.button('Back').click()

  const workbook = join(app.scratch, 'Tricky.xlsx')
  await writeXlsxFile([['Word'], ['true'], ['null'], ['NaN']]).toFile(workbook)
  await importFile(app, workbook)
  await save(app)
  await expect(words(app)).toHaveText(['true', 'null', 'NaN'])

  await app.restart()
  await app.tab('Word lists')
  await expect(app.page.getByRole('main').getByRole('listitem')).toHaveText([
    /Tiere\s*Deutsch · 1 entry/,
    /Tricky\s*English · 3 entries/,
  ])
})

test('the editor changes, adds and removes entries, and names a faulty one', async ({ app }) => {
  await paste(app, 'Pets', 'cat\ndog\nfish')
  await save(app)
  await app.button('Edit').click()
  await app.field('List name').fill('Our pets')
  await app.field('Clue 1').fill('It purrs')
  await app.button('Remove word 2').click()
  await app.button('Add a word').click()
  await expect(app.field('Word 3')).toBeFocused()
  await app.type('CAT')
  await app.button('Save').click()
  await expect(app.page.getByRole('alert')).toHaveText('Entry 3, “CAT”: It is in the list already.')
  await expect(app.field('Word 3')).toBeFocused()
  await app.field('Word 3').fill('rabbit')
  await app.button('Paste more').click()
  await app.field('Type or paste the words').fill('fish\nhamster')
  await app.button('Add to the list').click()
  await expect(app.field('Word 4')).toBeFocused()
  await save(app)
  await expect(app.page.getByRole('heading', { level: 2 })).toHaveText('Our pets')
  await expect(words(app)).toHaveText(['cat', 'fish', 'rabbit', 'hamster'])
  await expect(cellsOf(app, 'cat').first()).toHaveText('It purrs')
  await expect(app.button('Edit')).toBeFocused()

  await app.button('Edit').click()
  await app.button('Remove word 1').click()
  await app.page.keyboard.press('Escape')
  await app.button('Discard').click()
  await app.button('Edit').click()
  await expect(app.field('Word 1')).toHaveValue('cat')
})

test('a long list comes in pages, and the editor finds a word in it', async ({ app }) => {
  await paste(app, 'Long', Array.from({ length: 500 }, (_, index) => `word${index + 1}x`).join('\n'))
  await expect(dialog(app)).toContainText('1–50 of 500')
  await save(app)
  await words(app).last().scrollIntoViewIfNeeded()
  await app.button('Next page').click()
  await expect(words(app).first()).toHaveText('word101x')
  await expect(words(app).first()).toBeInViewport()

  await app.button('Edit').click()
  await app.field('Search').fill('WORD345')
  await expect(app.field('Word 345')).toBeInViewport()
  await app.page.keyboard.press('Enter')
  await expect(app.field('Word 345')).toBeFocused()
})

test('a list is duplicated, exported, deleted and imported again, and its rounds stay', async ({ app }) => {
  await paste(app, 'Farm', 'ox - =strong')
  await save(app)
  await app.button('Play Phrase').click()
  await finishRound(app, '--', 'ox', 'won')
  await app.tab('Word lists')
  await card(app, 'Farm').click()
  expect(
    readFileSync(await exportTo(app, 'Export', 'For other programs (CSV)', 'farm.csv'), 'utf8'),
  ).toContain(`"ox","'=strong"`)
  const exported = await exportTo(app, 'Export', 'For Guesswork (JSON)', 'export.json')
  await app.button('Duplicate').click()
  await expect(app.page.getByRole('heading', { level: 2 })).toHaveText('Farm (copy)')
  await expect(cellsOf(app, 'ox')).toHaveText(['=strong', 'Not played', '0', '0', '0'])

  await app.button('Back').click()
  await card(app, 'Farm').click()
  await app.button('Delete').click()
  await app.page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click()
  await expect(app.page.getByRole('main').getByRole('listitem')).toHaveText([/Farm \(copy\)/])
  await app.tab('History')
  await expect(app.button('ox')).toBeVisible()

  await importFile(app, exported)
  await expect(app.field('List name')).toHaveValue('Farm')
  await save(app)
  await expect(cellsOf(app, 'ox').first()).toHaveText('=strong')
})

test('a list in another language is picked as a category and won with its own keys', async ({ app }) => {
  await paste(app, 'Armenian', 'կատու')
  await expect(app.field('Language')).toHaveValue('hy')
  await save(app)
  await app.tab('Hangman')
  await app.page.getByTitle('Choose what to play').click()
  await app.field('Category').selectOption('Armenian')
  await app.button('Play').click()
  await expect(app.round).toContainText('Armenian')
  const keys = app.page.getByRole('toolbar', { name: 'Keys' })
  await expect(keys.getByRole('button', { name: 'E', exact: true })).toHaveCount(0)
  for (const name of 'ԿԱՏՈՒ') await keys.getByRole('button', { name, exact: true }).click()
  await expect(app.round).toHaveAttribute('data-status', 'won')
})

test('missed words are practised until won, and the results export', async ({ app }) => {
  await app.addPlayer('Ada')
  await paste(app, 'Week 3', 'ox')
  await save(app)
  await expect(app.button('Practise missed words')).toHaveCount(0)
  await app.button('Play Hangman').click()
  await finishRound(app, '_ _', 'abcdefg', 'lost')

  await app.tab('Word lists')
  await card(app, 'Week 3').click()
  await expect(cellsOf(app, 'ox').nth(1)).toHaveText('To practise')
  await app.button('Practise missed words').click()
  await finishRound(app, '_ _', 'a!', 'given-up')
  await app.button('New game').click()
  await finishRound(app, '_ _', 'ox', 'won')
  await expect(app.page.getByTestId('summary')).toContainText('All right')

  await app.tab('Word lists')
  await card(app, 'Week 3').click()
  await expect(cellsOf(app, 'ox')).toHaveText(['', 'Right', '3', '1', '2'])
  await expect(app.button('Practise missed words')).toHaveCount(0)
  const csv = readFileSync(await exportTo(app, 'Export results', 'Every count (CSV)', 'results.csv'), 'utf8')
  expect(csv.split('\r\n')).toContain('Ada,ox,3,1,2,0,right,')
})

test('practice leaves out no missed phrase', async ({ app }) => {
  await paste(app, 'Mixed', 'ox\nred hen')
  await save(app)
  await app.button('Play Phrase').click()
  await expect(app.round).toContainText('Mixed')
  for (let round = 0; round < 2; round++) {
    if (round > 0) await app.button('New game').click()
    await finishRound(app, /-/, 'z!', 'given-up')
  }
  await app.tab('Word lists')
  await card(app, 'Mixed').click()
  await expect(app.page.getByRole('cell', { name: 'To practise' })).toHaveCount(2)
  await app.button('Practise missed words').click()
  await expect(app.page.getByRole('tab', { selected: true })).toHaveText('Phrase')
})

test('the wordlist command prints what it read, or why it could not', () => {
  // Windows starts npm only through a shell.
  const wordlist = (...files) =>
    spawnSync(`npm run -s wordlist -- "${files.join('" "')}"`, { shell: true, encoding: 'utf8' })
  const [list, page] = ['list.csv', 'list.html'].map((name) => test.info().outputPath(name))
  writeFileSync(list, 'word,clue\notter,It floats\notter,Again\n')
  writeFileSync(page, WEB_PAGE)
  const report = {
    entries: [{ text: 'otter', clue: 'It floats' }],
    skipped: [{ line: 3, reason: 'It is a duplicate of line 2.' }],
  }
  const refusal = expect.stringContaining('this is not a word list')

  const read = wordlist(list)
  expect([read.status, JSON.parse(read.stdout)]).toEqual([0, report])
  expect(wordlist(page)).toMatchObject({ status: 1, stdout: '', stderr: refusal })
  const lines = wordlist(list, page).stdout.trim().split('\n')
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { file: list, ...report },
    { file: page, error: refusal },
  ])
})
