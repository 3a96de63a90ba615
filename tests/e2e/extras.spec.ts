import { App, expect, test } from './app'
import { dialogOf, expectBoard, expectGuessed, expectMisses, expectStatus, press } from './play'
import { readClipboard, solve } from './play'

async function openReview(app) {
  await app.button('Review').click()
  await expect(app.page.getByTestId('coach')).toContainText(/You.*The coach/)
}

test('a hint and a clue help without guessing, and History records them', async ({ app }) => {
  await app.button('Clue').click()
  await expect(app.round.locator('.clue')).toHaveText(/\w/)
  await expect(app.button('Clue')).toBeDisabled()
  await app.button('Letter hint').click()
  await expect(app.message).toHaveText(/^Try [A-Z]: it goes with the clue/)
  await expectGuessed(app, '')
  const letter = (await app.message.innerText())[4]
  await app.type(`${letter}!`)
  await expectStatus(app, 'given-up')
  await expectGuessed(app, letter.toLowerCase())
  await app.tab('History')
  await expect(app.page.getByRole('table')).toContainText('1 hint')
  await expect(app.page.getByRole('table')).toContainText('Clue')
})

test('following the hints finds a letter in five guesses', async ({ app }) => {
  await app.tab('Letter')
  await app.setSecret('z')
  const played = []
  while (played.at(-1) !== 'z' && played.length < 5) {
    await app.button('Letter hint').click()
    await expect(app.message).toContainText('Try')
    played.push((await app.message.innerText())[4].toLowerCase())
    await app.type(played.at(-1))
    await expectGuessed(app, played.join(', '))
  }
  await expectStatus(app, 'won')
  await openReview(app)
  await app.button('Next guess').click()
  await expect(app.page.getByTestId('coach')).toContainText('26 letters were still possible')
  await expect(app.page.getByTestId('coach')).toContainText('The coach would have played it too')
})

test('Solve costs one miss when wrong and wins when right, and Review shows both', async ({ app }) => {
  const coach = app.page.getByTestId('coach')
  await app.tab('Phrase')
  await app.setSecret("Don't Stop, Café")
  await solve(app, '?!')
  await expect(app.round.getByRole('alert')).toContainText('no letter')
  await app.field('Answer').fill('do not stop')
  await press(app, 'Enter')
  await expect(app.message).toHaveText('"do not stop" is not the answer')
  await expectMisses(app, 1)
  await app.type('t')
  await solve(app, ' DONT  stopcafe')
  await expect(app.message).toHaveText('You took 3 guesses to guess "Don\'t Stop, Café"')

  await openReview(app)
  await press(app, 'ArrowRight')
  await expect(coach).toContainText('"do not stop" is not the answer')
  await press(app, 'ArrowRight')
  await expect(coach).toContainText(/T is in the phrase 2 times.*chance.*\d+%/)
  await press(app, 'ArrowRight')
  await expect(coach).toContainText('is the answer')
})

test('Review tells luck from judgement, and admits a word that it does not know', async ({ app }) => {
  const coach = app.page.getByTestId('coach')
  await app.setSecret('jazz')
  await app.type('ezq!')
  await openReview(app)
  for (const verdict of ['Good choice, bad luck', 'Risky, but lucky', 'There was a better choice']) {
    await app.button('Next guess').click()
    await expect(coach).toContainText(verdict)
  }
  await press(app, 'Escape')

  await app.setSecret('zxqzx')
  await app.type('zx')
  await app.button('Letter hint').click()
  await expect(app.message).toContainText('No word I know fits')
  await app.type('q')
  await openReview(app)
  await expect(coach).toContainText('The coach does not know this secret')
})

test('a code carries a puzzle to another computer, and a mistyped one is refused', async ({ app }) => {
  await app.setSecret('otter')
  await app.type('oter')
  await app.button('Challenge a friend').click()
  await app.button('Copy code').click()
  await expect(app.button('Copied')).toBeVisible()
  const roundCode = await readClipboard(app)
  await press(app, 'Escape')
  await app.tab('Phrase')
  await app.withFriends('Set a secret')
  await app.field('Secret').fill('A Black Cat')
  await app.field('Misses allowed').fill('1')
  await app.button('Make a code to send').click()
  const code = await app.page.getByTestId('code').innerText()
  expect(code).not.toMatch(/black/i)
  await app.quit()

  const friend = new App()
  const enter = async (text) => {
    await friend.field('Code').fill(text)
    await press(friend, 'Enter')
  }
  try {
    await friend.launch()
    await friend.withFriends('Enter a code')
    await enter(code.slice(0, 6) + (code[6] === '7' ? '8' : '7') + code.slice(7))
    await expect(dialogOf(friend).getByRole('alert')).toContainText('That code is not right')
    await enter(` ${code.slice(0, 7)} \n${code.slice(7)}`.toLowerCase())
    await expect(friend.page.getByRole('tab', { selected: true })).toHaveText('Phrase')
    await expect(dialogOf(friend)).toHaveCount(0)
    await friend.type('axy')
    await expect(friend.message).toHaveText('You lost this one. The phrase was "A Black Cat"')

    await friend.withFriends('Enter a code')
    await enter(roundCode)
    await expectBoard(friend, '_ _ _ _ _')
    await friend.type('oter')
    await expectStatus(friend, 'won')
    expect(friend.pageErrors).toEqual([])
  } finally {
    await friend.dispose()
  }
})
