import { expect, test } from './app'
import { addPlayerFromMenu, burst, dialogOf, expectBoard, expectGuessed, expectMisses } from './play'
import { expectStatus, pauseClock, press, screenKey, switchPlayer } from './play'

test.use({ hasMotion: true })

/** Moves are made in order, so once a trip to another game is over, every earlier key has had its effect. */
async function drain(app) {
  await press(app, 'ControlOrMeta+1')
  await expect(app.board).toHaveAccessibleName(/possible/)
  await press(app, 'ControlOrMeta+3')
  await expect(app.round.getByRole('img', { name: 'Gallows' })).toBeVisible()
}

async function paste(app, text) {
  await app.inMain(({ clipboard }, text) => clipboard.writeText(text), text)
  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
}

test('digits, signs, pasted words, repeats and other scripts cost nothing', async ({ app }) => {
  await app.setSecret('safe')
  await app.type('3')
  await expect(app.message).toHaveText('Enter one letter: “3” is not a letter.')
  await app.type('?')
  await expect(app.message).toHaveText('Enter one letter: “?” is not a letter.')
  await paste(app, 'ty')
  await expect(app.message).toHaveText('Enter one letter: that was more than one.')
  await burst(app, [{ key: 'ф', text: 'ф', code: 'KeyA' }])
  await expect(app.message).toContainText('Switch your keyboard layout')
  await expectGuessed(app, '')

  await app.type('xX')
  await expect(app.message).toHaveText('You already guessed X')
  await paste(app, ' a\n')
  await expectGuessed(app, 'a, x')
  await expectMisses(app, 1)
})

test('shortcuts and moving keys neither guess nor complain, and a held key counts once', async ({ app }) => {
  await app.setSecret('safe')
  for (let repeat = 0; repeat < 5; repeat++) await app.page.keyboard.down('x')
  await app.page.keyboard.up('x')
  await expect(app.message).toHaveText('X is not in the word')
  await press(app, 'Control+c', 'Control+b', 'Meta+k', 'Alt+j', 'Control+Alt+p', 'Shift', 'CapsLock')
  await press(app, 'Enter', 'Space', 'ArrowLeft', 'ArrowDown', 'F2', 'Backspace', 'Escape', 'Tab')
  await screenKey(app, 'A').click()
  await press(app, 'Space', 'Enter')
  await app.page.evaluate(() => window.guesswork.getSession())
  await expect(app.message).toHaveText('A is in the word')
  await drain(app)
  await expectGuessed(app, 'a, x')
  await expectMisses(app, 1)
})

test('a burst counts in order, in the game in view when each key fell', async ({ app }) => {
  await app.setSecret('safe')
  await app.tab('Letter')
  await app.setSecret('s')
  await app.tab('Phrase')
  await app.setSecret('The quick brown fox jumps over the lazy dog')
  const letters = [...'zyxwvutsrqponmlkjihgfedcb']
  await burst(app, [...letters, '^1', ...'mt', '^4', 'x', '^3', ...'safeqz'])
  await expectStatus(app, 'won')
  await expectGuessed(app, 'a, e, f, s')
  await app.tab('Letter')
  await expectGuessed(app, 'm, t')
  await app.tab('Phrase')
  await expectGuessed(app, letters.join(', '))

  await burst(app, ['^3', '^n', 'q'])
  await expectGuessed(app, 'q')
})

test('keys that fall between Ctrl+N and its question are dropped', async ({ app }) => {
  await app.setSecret('safe')
  await burst(app, ['a', '^n', 'x', '^n', 'y'])
  await app.button('Keep playing').click()
  await expect(app.page.getByRole('alertdialog')).toHaveCount(0)
  await app.type('e')
  await expectGuessed(app, 'a, e')
})

test('the answer stays in view until a fresh Enter', async ({ app }) => {
  const won = 'You took 4 guesses to guess "safe"'
  await app.setSecret('safe')
  // A child presses Enter after every letter. The result is up before the last Enter falls.
  const start = Date.now()
  await burst(app, ['s', 'Enter', 'a', 'Enter', 'f', 'Enter', 'e'], { start })
  await expect(app.message).toHaveText(won)
  await burst(app, ['Enter'], { start: start + 300 })
  await burst(app, [{ key: 'Enter', text: '\r', autoRepeat: true }], { start: start + 2000 })
  await drain(app)
  await expect(app.message).toHaveText(won)
  await expectBoard(app, 's a f e')

  await app.setSecret('otter')
  await app.button('Solve').click()
  await app.field('Answer').fill('otter')
  const solved = Date.now()
  await burst(app, ['Enter'], { start: solved })
  await expectStatus(app, 'won')
  await burst(app, ['Enter'], { start: solved + 200 })
  await drain(app)
  await expectBoard(app, 'o t t e r')

  await burst(app, ['Enter'], { start: solved + 1000 })
  await expectStatus(app, 'open')
  await app.button('Give up').click()
  await expectStatus(app, 'given-up')
  await burst(app, ['Enter'], { start: solved + 2000 })
  await expectStatus(app, 'open')
})

test('Enter right after a loss starts the next round, which still tells the answer', async ({ app }) => {
  await app.setSecret('safe')
  const start = Date.now()
  await pauseClock(app)
  await burst(app, [...'bcdghij'], { start })
  await expectStatus(app, 'lost')
  await burst(app, ['Enter'], { start: start + 100 })
  await expectStatus(app, 'open')
  await expect(app.message).toContainText('The last answer was "safe"')
})

test('guessing works straight after a click on a tab or a button', async ({ app }) => {
  await app.tab('Phrase')
  await app.setSecret('abcdefghijklmnopqrstuvwxyz')
  const inDialog = (name) => async () => {
    await app.button(name).click()
    await dialogOf(app).getByRole('button', { name: 'Close' }).click()
  }
  const clicks = [
    () => app.tab('Phrase'),
    () => app.tab('History').then(() => app.tab('Phrase')),
    () => app.toggleSounds(),
    () => app.button('Letter hint').click(),
    () => app.board.click(),
    () =>
      app
        .button('Solve')
        .click()
        .then(() => app.button('Cancel').click()),
    ...['Settings', 'Today'].map(inDialog),
  ]
  const typed = []
  for (const click of clicks) {
    await click()
    typed.push('abcdefghijklm'[typed.length])
    await app.type(typed.at(-1))
    await expectGuessed(app, typed.join(', '))
  }
  await screenKey(app, 'Y').click()
  await app.type('z')
  await expectGuessed(app, [...typed, 'y', 'z'].join(', '))
})

test('typing in a field, behind a dialog or in another tab never guesses', async ({ app }) => {
  await app.setSecret('safe')
  await addPlayerFromMenu(app, 'Maya!')
  await expect(app.button('Playing as Maya!')).toBeVisible()
  await switchPlayer(app, 'Guest')
  await press(app, 'F1')
  await expect(dialogOf(app)).toBeVisible()
  await app.type('bc!')
  await press(app, 'ControlOrMeta+1', 'ControlOrMeta+n', 'Escape')
  await expectBoard(app, '_ _ _ _')
  await app.tab('Players')
  await app.type('dg!')
  await app.tab('Hangman')
  await app.type('e')
  await expectGuessed(app, 'e')
  await expectBoard(app, '_ _ _ e')
})

test('a key typed while the player is being switched is the new player’s guess', async ({ app }) => {
  await addPlayerFromMenu(app, 'Maya')
  await switchPlayer(app, 'Guest')
  await app.button('Playing as Guest').click()
  // In one task, so that the key is sure to come before main has answered.
  await app.button('Maya').evaluate((button) => {
    button.click()
    window.dispatchEvent(new KeyboardEvent('keydown', { key: 'e' }))
  })
  await expect(app.button('Playing as Maya')).toBeVisible()
  await expectGuessed(app, 'e')
  await switchPlayer(app, 'Guest')
  await expectGuessed(app, '')
})

test('the tabs and the keys on screen are each one stop for Tab, with arrows inside', async ({ app }) => {
  await app.setSecret('safe')
  await app.tab('Hangman')
  for (const [key, name] of [
    ['ArrowLeft', 'Phrase'],
    ['Home', 'Letter'],
    ['ArrowLeft', 'Word lists'],
    ['ArrowRight', 'Letter'],
    ['End', 'Word lists'],
    ['ControlOrMeta+4', 'Players'],
    ['ArrowLeft', 'Hangman'],
  ]) {
    await press(app, key)
    const selected = app.page.getByRole('tab', { selected: true })
    await expect(selected).toHaveAccessibleName(name)
    await expect(selected).toBeFocused()
    await expect(app.page.getByRole('tabpanel')).toHaveAccessibleName(name)
    await expect(app.round).toHaveCount(['Word lists', 'Players'].includes(name) ? 0 : 1)
    await expect(app.page.locator('[role=tab][tabindex="0"]')).toHaveCount(1)
  }
  await press(app, 'Tab')
  await expect(app.page.locator('[role=tab]:focus')).toHaveCount(0)

  await app.button('Give up').focus()
  await press(app, 'Tab', 'Enter', 'ArrowRight', 'Space', 'End', 'Enter')
  await expectGuessed(app, 'a, b, z')
  await expect(screenKey(app, 'Z')).toBeFocused()
})

test('an input method guesses once, when it commits', async ({ app }) => {
  const cdp = await app.page.context().newCDPSession(app.page)
  const compose = (text) => cdp.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 })
  await app.setSecret('café')
  await compose('x')
  await compose('´')
  await cdp.send('Input.insertText', { text: 'é' })
  await expect(app.message).toHaveText('E is in the word')
  await compose('k')
  await cdp.send('Input.imeSetComposition', { text: '', selectionStart: 0, selectionEnd: 0 })

  await app.tab('Hangman')
  await burst(app, [{ key: 'Process', windowsVirtualKeyCode: 229 }])
  await compose('ka')
  await cdp.send('Input.insertText', { text: 'か' })
  await expect(app.message).toContainText('another alphabet')
  await screenKey(app, 'C').click()
  await compose('a')
  await cdp.send('Input.insertText', { text: 'a' })
  await expectGuessed(app, 'a, c, e')
})
