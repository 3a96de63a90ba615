import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { expectAccessible } from './axe'

const WORDS =
  'friend because said people school where which their could laugh enough through island answer believe separate necessary beautiful February rhythm'.split(
    ' ',
  )

/** Thirty players. Each plays the first words of the list, missing some, and the last three have not played. */
async function withClass(app, wordsEach) {
  await app.page.evaluate(
    async ([words, wordsEach]) => {
      const call = async (name, ...args) => (await window.guesswork[name](...args)).value
      const list = await call('saveList', {
        name: 'Week 3',
        language: 'en',
        entries: words.map((text) => ({ text })),
      })
      for (let number = 1; number <= 30; number++) {
        const { id } = await call('addPlayer', { userName: `Pupil ${number}` })
        const choice = { decks: { hangman: `list:${list.id}`, phrase: 'all' } }
        for (let count = 0; number < 28 && count < wordsEach; count++) {
          let view = await call('startRound', id, 'hangman', { kind: 'deal', choice }, true)
          if ((number + count) % 4 === 0) await call('giveUp', (await call('solve', view.id, 0, 'freind')).id)
          else
            for (const word of words.filter(({ length }) => length === view.tiles.length))
              if (view.status === 'open') view = await call('solve', view.id, view.turn, word)
        }
      }
    },
    [WORDS, wordsEach],
  )
  await app.tab('Word lists')
  await app.page.getByRole('button', { name: /Week 3/ }).click()
}

test('a class of 30 by 20 words fits, exports as it looks, prints on one page, and opens one player', async ({
  app,
}) => {
  await withClass(app, 3)
  const table = app.page.getByRole('table', { name: 'Results of all players' })
  await expect(table.locator('tbody tr')).toHaveCount(30)
  await expect(table.getByRole('rowheader').nth(1)).toHaveText('Pupil 2')
  await expect(app.page.getByText('Yet to play: Pupil 28, Pupil 29, Pupil 30')).toBeVisible()
  const overflow = () =>
    table.evaluate(({ parentElement: sheet }) => [
      sheet.scrollWidth > sheet.clientWidth,
      sheet.scrollHeight > sheet.clientHeight,
    ])
  await app.resize(1920, 1080)
  await expect.poll(overflow).toEqual([false, false])
  await app.resize(800, 600)
  await expect.poll(overflow).toEqual([false, true])
  await expectAccessible(app)

  const path = join(app.scratch, 'class.csv')
  await app.answerFileDialogs(path)
  await app.button('Export results').click()
  await app.button('The same as CSV').click()
  await expect(app.page.getByText('Exported to')).toBeVisible()
  const lines = readFileSync(path, 'utf8').trim().split('\r\n')
  expect([lines.length, lines[0]]).toEqual([32, ['Player', ...WORDS, 'Right'].join()])
  expect(lines[4]).toMatch(/^Pupil 4,.*To practise: freind/)

  for (const options of [{ pageSize: 'A4' }, { pageSize: 'Letter', landscape: true }]) {
    const pdf = await app.inMain(
      async ({ BrowserWindow }, options) =>
        (await BrowserWindow.getAllWindows()[0].webContents.printToPDF(options)).toString('latin1'),
      options,
    )
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1)
  }

  await app.button('Pupil 4').click()
  await expect(app.page.getByText('Typed: freind').first()).toBeVisible()
  await expectAccessible(app)
  await app.button('Practise missed words').click()
  await expect(app.button('Playing as Pupil 4')).toBeVisible()
  await expect(app.round).toContainText(/Week 3\s*1 of [123]/)
})

test('a list ends on a summary, from which its misses are practised and the next player starts', async ({
  app,
}) => {
  await app.call('addPlayer', { userName: 'Bo' })
  await app.call('addPlayer', { userName: 'Ada' })
  await app.call('saveList', {
    name: 'Week 3',
    language: 'en',
    entries: [{ text: 'ox' }, { text: 'red hen' }],
  })
  await app.tab('Word lists')
  await app.page.getByRole('button', { name: /Week 3/ }).click()
  await app.button('Play Hangman').click()
  for (const number of [1, 2]) {
    if (number > 1) await app.button('New game').click()
    await expect(app.round).toContainText(`${number} of 2`)
    await app.type((await app.board.getAttribute('data-text')) === '_ _' ? '!' : 'redhn')
    await expect(app.round).not.toHaveAttribute('data-status', 'open')
  }
  const summary = app.page.getByTestId('summary')
  await expect(summary).toContainText(/1 of 2 right.*To practise: ox/)
  await expectAccessible(app)

  await app.tab('Word lists')
  await expect(app.page.getByRole('button', { name: /My tricky words/ })).toContainText('1 word to practise')
  await app.tab('Hangman')
  await app.button('Practise these').click()
  await expect(app.round).toContainText('1 of 1')
  await app.type('ox')
  await expect(summary).toContainText('All right: 1 of 1')
  await app.button('Next player').click()
  await expect(app.button('Playing as Bo')).toBeVisible()
  await expect(app.round).toContainText(/Week 3\s*1 of 2/)
})
