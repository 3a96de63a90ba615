import { once } from 'node:events'
import { expect, test } from './app'
import { expectAccessible } from './axe'
import { dialogOf, expectBoard, expectNoScrolling, expectStatus, press, screenKey, solve } from './play'

test.use({ hasMotion: true })

const sidesOf = (app) => app.page.getByTestId('side')

/** As in `*3 0`, where the star marks whose turn it is. */
const expectSides = (app, text) =>
  expect
    .poll(() =>
      sidesOf(app).evaluateAll((sides) =>
        sides.map((side) => (side.ariaCurrent === 'true' ? '*' : '') + side.dataset.score).join(' '),
      ),
    )
    .toBe(text)

async function expectAccessibleAndInView(app) {
  await expectAccessible(app)
  await expectNoScrolling(app)
}

test('three clicks start a match, which survives a kill and ends on a podium', async ({ app }) => {
  test.slow()
  await app.resize(800, 600)
  const list = await app.call('saveList', { name: 'Fruit', language: 'en', entries: [{ text: 'banana' }] })
  await app.call('setPreferences', 'guest', { decks: { phrase: 'all', hangman: `list:${list.id}` } })
  await app.page.reload()
  await app.setSecret('safe')
  await app.type('e')

  await app.withFriends('Play together')
  await expect(app.button('Start')).toBeFocused()
  await expectAccessibleAndInView(app)
  await app.button('Start').click()
  await expectSides(app, '*0 0')
  await app.type('a')
  await expectSides(app, '*3 0')
  await app.type('a3xn')
  await expectSides(app, '3 *2')
  await expect(app.page.getByTestId('match-news')).toHaveText('Team 2: 2 points. Team 2 to play.')
  await expectAccessibleAndInView(app)

  const child = app.electron.process()
  child.kill('SIGKILL')
  await once(child, 'exit')
  await app.launch()
  await app.resize(800, 600)
  await expectSides(app, '3 *2')
  await solve(app, 'banana')
  await expect(app.field('Answer')).toHaveCount(0)
  await expect(dialogOf(app)).toHaveCount(0)
  await expect(app.message).toHaveText('Team 2 got it: "banana"')
  await app.button('Next round').click()
  await expectStatus(app, 'open')
  await expectSides(app, '3 *4')

  for (const letters of ['axnb', 'xan', 'xb']) {
    await expectStatus(app, 'open')
    for (const letter of letters) await screenKey(app, letter.toUpperCase()).click()
    if (letters !== 'axnb') await app.button('Give up').click()
    await expect(app.round).not.toHaveAttribute('data-status', 'open')
    if (letters !== 'xb') await press(app, 'Enter')
  }
  await expectSides(app, '7 12')
  await expect(app.page.getByRole('heading', { name: 'Team 2 wins!' })).toBeVisible()
  await expectAccessibleAndInView(app)

  await press(app, 'Enter')
  await expectSides(app, '*0 0')
  await app.button('End match').click()
  await expectBoard(app, '_ _ _ e')

  await app.tab('History')
  await app.button('banana').last().click()
  const guessed = dialogOf(app).getByRole('list', { name: 'Who guessed what' }).getByRole('listitem')
  await expect(guessed).toHaveText([/Team 1\s*\+3\s*a, x/, /Team 2\s*\+4\s*n, "banana"/])
  await expectAccessibleAndInView(app)
})

test('four sides take turns to set a phrase, and a tie shares the top step', async ({ app }) => {
  await app.resize(800, 600)
  await app.page.emulateMedia({ colorScheme: 'dark' })
  await app.tab('Phrase')
  await app.withFriends('Play together')
  await app.button('Add a side').click()
  await app.button('Add a side').click()
  await app.page.getByRole('combobox', { name: 'Side 1' }).selectOption('Guest')
  await app.field('Team name').first().fill('team 4')
  await app.field('Words').selectOption('secrets')
  await app.button('Start').click()
  await expect(app.page.getByRole('alert')).toHaveText('Two sides are called “Team 4”. Change one of them.')
  await app.field('Team name').first().fill('Owls')
  await app.button('Start').click()

  await expect(app.page.getByRole('dialog', { name: 'Guest picks' })).toBeVisible()
  await app.field('Secret').fill('Big Ben')
  await app.field('Clue').fill('A bell')
  await press(app, 'Enter')
  await expectSides(app, '0 *0 0 0')
  await expect(sidesOf(app).first()).toContainText('Sits out')
  await app.button('Clue').click()
  await expect(app.round).toContainText('A bell')
  await app.type('bxigyz')
  await expectSides(app, '0 *2 2 0')
  await expectAccessibleAndInView(app)

  await app.button('End match').click()
  await app.button('Yes, end it').click()
  await expect(app.page.getByRole('heading', { name: 'Owls and Team 3 share the win!' })).toBeVisible()
  expect(await sidesOf(app).evaluateAll((sides) => sides.map((side) => side.dataset.place).join())).toBe(
    '3,1,1,3',
  )
  await expectAccessibleAndInView(app)
  await app.button('Done').click()
  await expect(sidesOf(app)).toHaveCount(0)
})
