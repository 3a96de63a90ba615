import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from './app'

/** Shows every view and dialog of the app in turn, and calls `look` with the name of each. */
export async function tour(app, look) {
  const { page } = app
  const dialog = page.locator('dialog[open]').last()

  async function at(name) {
    await app.settle()
    await look(name)
  }

  async function inDialog(name, open, ready = 'button') {
    await open()
    await expect(dialog.locator(ready).first()).toBeVisible()
    await at(name)
    await page.keyboard.press('Escape')
    await expect(page.locator('dialog[open]')).toHaveCount(0)
  }
  const pressing = (name) => () => app.button(name).click()

  async function play(keys, guessed) {
    await app.type(keys)
    await expect(app.guessed).toHaveAttribute('data-text', guessed)
  }

  await app.tab('History')
  await expect(page.getByText('No rounds yet')).toBeVisible()
  await at('empty history')

  await app.addPlayer('Sam')
  await inDialog(
    'new player',
    async () => {
      await app.button('Add player').click()
      await app.button('Save').click()
    },
    '[role=alert]',
  )

  await app.tab('Letter')
  await app.setSecret('s')
  await play('mw', 'm, w')
  await at('letter')
  await play('s', 'm, w, s')
  await at('letter won')

  await app.tab('Phrase')
  await inDialog(
    'secret',
    async () => {
      await app.withFriends('Set a secret')
      await app.field('Secret').fill('A Black Cat')
      await app.button('Make a code to send').click()
    },
    'output',
  )
  await inDialog('choice', () => page.getByTitle('Choose what to play').click(), 'select')
  await app.setSecret("Don't count your chickens", { missesAllowed: 1 })
  await play('ox', 'o, x')
  await at('phrase')
  await app.button('Solve').click()
  await at('solve')
  await page.keyboard.press('Escape')
  await inDialog('replace', pressing('New game'))
  await play('z', 'o, x, z')
  await at('phrase lost')

  await app.tab('Hangman')
  await app.button('Clue').click()
  await app.button('Letter hint').click()
  await expect(app.message).toContainText('Try')
  await at('hangman with clue and hint')
  await app.setSecret('safe')
  await play('etasyf', 'a, e, f, s, t, y')
  await at('hangman won')
  await inDialog(
    'review',
    async () => {
      await app.button('Review').click()
      await expect(dialog.getByText('Go through the guesses')).toBeVisible()
      await app.button('Next guess').click()
    },
    '.verdict',
  )
  await inDialog('share', pressing('Challenge a friend'), 'output')
  await inDialog('today', pressing('Today'), '.days')
  await inDialog('code', () => app.withFriends('Enter a code'))
  await inDialog('help', () => app.menu('help'))
  await inDialog('settings', pressing('Settings'), 'select')
  await inDialog('shortcuts', () => app.menu('shortcuts'))
  await inDialog('about', () => app.menu('about'), 'details')

  await app.button('Playing as Sam').click()
  await at('player menu')
  await page.keyboard.press('Escape')

  await app.tab('Players')
  await expect(app.button('Sam')).toBeVisible()
  await at('players')
  await app.button('Sam').click()
  await expect(page.getByText('Guesses per win').first()).toBeVisible()
  await at('player')
  await app.button('Album').click()
  await expect(page.getByText('Album of Sam')).toBeVisible()
  await expect(page.getByRole('button', { name: /^Birds/ })).toBeVisible()
  await at('album')
  await page.getByRole('button', { name: /^Birds/ }).click()
  await at('album page')

  await app.tab('History')
  const exported = join(app.scratch, 'history.json')
  await app.answerFileDialogs(exported)
  await app.button('Export JSON').click()
  await expect(page.getByText('Exported 3 rounds')).toBeVisible()
  await at('history')
  const { playerId } = await app.call('getSession')
  writeFileSync(exported, readFileSync(exported, 'utf8').replaceAll(playerId, 'another-sam'))
  await inDialog('who is who', pressing('Import history'), 'select')

  await app.tab('Word lists')
  await expect(page.getByText('Bring your own words')).toBeVisible()
  await at('no lists')
  await app.button('New list').click()
  await app.field('List name').fill('Week 12')
  await app
    .field('Type or paste the words')
    .fill('otter - It floats on its back\nbadger - It digs\nOtter - Once more')
  await expect(dialog.getByText('1 skipped')).toBeVisible()
  await at('new list')
  await app.button('Save').click()
  await expect(page.getByRole('cell', { name: 'It digs' })).toBeVisible()
  await expect(app.button('Edit')).toBeVisible()
  await at('list')
  await inDialog('list editor', pressing('Edit'), 'input')
  await app.button('Back').click()
  await at('lists')
}
