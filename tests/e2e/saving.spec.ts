import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { addPlayerFromMenu, choose, expectBoard, expectGuessed, expectMisses, expectStatus } from './play'
import { launchAgain, switchPlayer } from './play'

const stateFile = (app) => join(app.dataFolder, 'state.json')

test('a round goes on after closing, and after a kill right after a guess', async ({ app }) => {
  await app.setSecret('safe')
  await app.type('et')
  await app.tab('Phrase')
  await app.setSecret('A Black Cat', { missesAllowed: 1 })
  await app.type('ax')
  await expectGuessed(app, 'a, x')

  await app.restart()
  await expectBoard(app, 'A --a-- -a-')
  await app.type('y')
  await expectStatus(app, 'lost')
  await app.tab('Hangman')
  await expectGuessed(app, 'e, t')

  const pid = await app.inMain(() => process.pid)
  const exited = once(app.electron.process(), 'exit')
  await app.type('a')
  await expectBoard(app, '_ a _ e')
  process.kill(pid, 'SIGKILL')
  await exited
  await app.launch()
  await expectBoard(app, '_ a _ e')
  await expect(app.page.getByRole('alert')).toHaveCount(0)
  await app.type('sf')
  await expect(app.message).toHaveText('You took 5 guesses to guess "safe"')
})

test('each player keeps their own open round and their own choice of words', async ({ app }) => {
  const choice = app.page.getByTitle('Choose what to play')
  await app.setSecret('safe')
  await app.type('a')
  await addPlayerFromMenu(app, 'Maya')
  await expect(app.button('Playing as Maya')).toBeVisible()
  await expectGuessed(app, '')
  await choose(app, { Language: 'Español', Category: 'Animals', Difficulty: 'Easy' })
  await expect(app.round).toContainText('Animals')
  await app.button('Ñ').click()
  await expectGuessed(app, 'ñ')

  await switchPlayer(app, 'Guest')
  await app.type('e')
  await expectBoard(app, '_ a _ e')
  await expect(choice).toHaveText('English')
  await switchPlayer(app, 'Maya')

  await app.restart()
  await expect(app.button('Playing as Maya')).toBeVisible()
  await expect(app.page.getByTitle('Choose what to play')).toHaveText('Español · Animals · Easy')
  await expectGuessed(app, 'ñ')

  await app.button('Clue').click()
  const picture = app.page.getByRole('img', { name: 'A picture of the word' })
  await expect(picture).toBeVisible()
  await picture.evaluate((image) => image.decode())
})

test('a failed save is shown and costs nothing, and play goes on afterwards', async ({ app }) => {
  await app.setSecret('safe')
  await app.type('a')
  await expectGuessed(app, 'a')
  const before = readFileSync(stateFile(app), 'utf8')
  // A folder in the temporary file's place stops even root from writing.
  const obstacle = `${stateFile(app)}.tmp`
  mkdirSync(obstacle)
  await app.type('x')
  await expect(app.page.getByRole('alert')).toContainText('Could not save')
  await expect(app.message).toHaveText('That could not be saved, so it did not count')
  await expectGuessed(app, 'a')
  await expectMisses(app, 0)
  expect(readFileSync(stateFile(app), 'utf8')).toBe(before)

  rmdirSync(obstacle)
  await app.type('xe')
  await expectGuessed(app, 'a, e, x')
  await expect(app.page.getByRole('alert')).toHaveCount(0)
})

test('a damaged state file is kept and reported, and the round is recovered', async ({ app }) => {
  await app.setSecret('safe')
  await app.type('ae')
  await expectGuessed(app, 'a, e')
  await app.quit()
  const damaged = readFileSync(stateFile(app), 'utf8').slice(0, -4)
  writeFileSync(stateFile(app), damaged)

  await app.launch()
  const [kept] = readdirSync(join(app.dataFolder, 'damaged'))
  expect(readFileSync(join(app.dataFolder, 'damaged', kept), 'utf8')).toBe(damaged)
  await expect(app.page.getByRole('alert')).toContainText('A data file was damaged')
  await expect(app.page.getByRole('alert')).toContainText(kept)
  await app.button('Dismiss').click()
  await expect(app.page.getByRole('alert')).toHaveCount(0)
  await app.type('sf')
  await expectStatus(app, 'won')
})

test('data from a newer version is left untouched, with a message', async ({ closedApp: app }) => {
  const newer = '{"format":"guesswork-state","version":99}'
  mkdirSync(app.dataFolder)
  writeFileSync(stateFile(app), newer)
  await app.launch({ playable: false })
  await expect(app.page.getByRole('alert')).toContainText('saved by a newer version of Guesswork')
  await app.button('Try again').click()
  await app.type('a')
  await expect(app.round).toHaveCount(0)
  await app.quit()
  expect(readFileSync(stateFile(app), 'utf8')).toBe(newer)
})

test('a second launch shows the first window and ends', async ({ closedApp: app }) => {
  await app.launch()
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide())
  expect(await launchAgain(app)).toBe(0)
  const visible = () =>
    app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((one) => one.isVisible()))
  await expect.poll(visible).toEqual([true])
})
