import { TWO_TEAMS } from '../main/two-teams'
import { expect, test } from './app'
import { expectBoard, expectMisses, expectStatus, press, screenKey } from './play'

const MOST_CONTROLS = 16

/** The field that the keys type into counts with them. */
const countControls = (app) =>
  app.page
    .locator('button:visible, select:visible, a:visible, summary:visible')
    .evaluateAll((all) => all.filter((one) => !one.closest('[role=toolbar]')).length)

test('an open round has at most 16 controls beside its keys', async ({ app }) => {
  const counts = {}
  async function count(name, ready) {
    await expect(app.button(ready)).toBeVisible()
    await expectStatus(app, 'open')
    counts[name] = await countControls(app)
  }
  await count('hangman', 'Solve')
  await app.tab('Letter')
  await count('letter', 'Word')
  await app.button('Word').click()
  await count('word', 'Clue')
  await app.tab('Phrase')
  await count('phrase', 'Solve')
  await app.withFriends('Play together')
  await app.button('Start').click()
  await count('match', 'Take back')
  await app.call('startRound', 'guest', 'spell', { kind: 'deal' }, true)
  await app.page.reload()
  await app.button('Cover').click()
  await count('spell', 'Look again')
  expect(Object.entries(counts).filter(([, count]) => count > MOST_CONTROLS || count < 10)).toEqual([])
})

test('Solve happens at the board, also with the keys on screen', async ({ app }) => {
  await app.resize(800, 600)
  await app.button('Clue').click()
  await app.setSecret('owl')
  await app.settle()
  const board = await app.board.boundingBox()
  await app.button('Solve').click()
  await app.type('ow!')
  await expect(app.field('Answer')).toHaveValue('ow!')
  expect([await app.board.boundingBox(), await app.page.locator('dialog').count()]).toEqual([board, 0])
  await press(app, 'Escape')
  await app.type('o')
  await expectBoard(app, 'o _ _')

  await app.button('Solve').click()
  for (const letter of 'OWK') await screenKey(app, letter).click()
  await app.button('Erase a letter').click()
  await screenKey(app, 'L').click()
  await app.button('Check').click()
  await expectStatus(app, 'won')
  await expectMisses(app, 0)
})

test('four teams and their clue are read from the back of a room, and a move is taken back', async ({
  app,
}) => {
  await app.resize(1920, 1080)
  const names = ['The Mighty Owls', 'Purple Dragons', 'Table three by the window', 'Hedgehogs']
  const clue = 'Even bad times have some good in them'
  const setup = { ...TWO_TEAMS, sides: names.map((name) => ({ name })) }
  await app.call('startMatch', 'phrase', setup, { secret: 'Every cloud has a silver lining', clue })
  await app.tab('Phrase')
  await app.button('Clue').click()
  await app.settle()
  const measure = (one) => ({
    size: parseFloat(getComputedStyle(one).fontSize),
    isCut: one.scrollWidth > one.clientWidth || one.scrollHeight > 1.2 * one.clientHeight,
  })
  for (const [text, least] of [...names.map((name) => [name, 24]), [clue, 36]]) {
    const { size, isCut } = await app.page.getByText(text, { exact: text !== clue }).evaluate(measure)
    expect([size >= least, isCut], `${text}: ${size}`).toEqual([true, false])
  }

  const sides = app.page.getByTestId('side')
  await app.type('ex')
  await expect(sides.nth(1)).toHaveAttribute('aria-current', 'true')
  await app.button('Take back').dblclick()
  await expect(app.message).toHaveText('X was taken back')
  await expect(sides.first()).toHaveAttribute('aria-current', 'true')
  await expect(sides.first()).toHaveAttribute('data-score', '3')
})
