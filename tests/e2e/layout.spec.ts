import { LANGUAGES } from '../../shared/language/languages'
import { expect, test } from './app'

const WORD = 'Pseudopseudohypoparathyroidism'
const PHRASE =
  'The quick brown fox jumps over the lazy dog while seven small ducks waddle slowly down to the river!'

/** What lies outside the window, or, for a tile, outside the board. */
function clipped(mayScroll) {
  const isOutside = (element, frame) => {
    const { left, right, top, bottom } = element.getBoundingClientRect()
    return (
      left < frame.left - 1 || right > frame.right + 1 || top < frame.top - 1 || bottom > frame.bottom + 1
    )
  }
  const window = {
    left: 0,
    right: innerWidth,
    top: mayScroll ? -Infinity : 0,
    bottom: mayScroll ? Infinity : innerHeight,
  }
  const board = document.querySelector('[data-testid=board]').getBoundingClientRect()
  return [
    ...[...document.querySelectorAll('.tile')].filter((tile) => isOutside(tile, board)),
    ...[...document.querySelectorAll('button, .tile, [data-testid]')].filter(
      (one) => one.checkVisibility() && isOutside(one, window),
    ),
  ].map((element) => element.outerHTML.slice(0, 100))
}

const tileWidth = (app) =>
  app.page
    .locator('.tile')
    .first()
    .evaluate((tile) => tile.offsetWidth)

async function expectToFit(app, mayScroll = false) {
  await app.settle()
  await expect.poll(() => app.page.evaluate(clipped, mayScroll)).toEqual([])
}

test('the longest word, phrase, name and alphabet fit, from the smallest window to a projector', async ({
  app,
}) => {
  expect([WORD.length, PHRASE.length]).toEqual([30, 100])
  await app.addPlayer('W'.repeat(40))
  const widths = []
  for (const size of [
    [800, 600],
    [1900, 1080],
  ]) {
    await app.resize(...size)
    for (const [game, secret, language] of [
      ['Phrase', PHRASE, 'en'],
      ['Phrase', 'Без труда не вытащишь и рыбку из пруда, '.repeat(3).slice(0, 100), 'ru'],
      ['Letter', 'я', 'ru'],
      ['Hangman', 'превысокомногорассмотрительств', 'ru'],
      ['Hangman', WORD, 'en'],
    ]) {
      await app.tab(game)
      await app.setSecret(secret, { language })
      await expect(app.page.locator('.tile')).toHaveCount(secret.replaceAll(' ', '').length)
      await expectToFit(app)
      expect(await tileWidth(app)).toBeGreaterThanOrEqual(16)
      await app.button('Give up').click()
      await expect(app.round).toHaveAttribute('data-status', 'given-up')
      await expectToFit(app)
    }
    await app.setSecret('elephant')
    await expectToFit(app)
    widths.push(await tileWidth(app))
  }
  expect(widths[1]).toBeGreaterThan(widths[0] * 1.5)
})

test('every game fits the smallest window in every interface language', async ({ app }) => {
  await app.resize(800, 600)
  for (const language of LANGUAGES) {
    await app.call('setSettings', { language })
    await app.call('setPreferences', 'guest', { language })
    await app.page.reload()
    await expect(app.page.locator('html')).toHaveAttribute('lang', language)
    for (const game of ['letter', 'phrase', 'hangman']) {
      await app.page.locator(`#tab-${game}`).click()
      await expect(app.page.locator(`.${game}-stage .tile`).first()).toBeVisible()
      await expectToFit(app)
    }
  }
})

test('zoomed in, no key stands alone, and at 200% nothing is cut off at the sides', async ({ app }) => {
  const keysPerLine = (keys) =>
    Object.values(Object.groupBy(keys, (key) => key.offsetTop)).map(({ length }) => length)
  await app.resize(800, 600)
  await app.zoom(1.2)
  await expect
    .poll(() => app.page.getByRole('toolbar', { name: 'Keys' }).getByRole('button').evaluateAll(keysPerLine))
    .toEqual([7, 6, 7, 6])
  await app.zoom(2)
  await expect.poll(() => app.page.evaluate(() => innerWidth)).toBeLessThanOrEqual(400)
  for (const [index, game] of ['letter', 'phrase', 'hangman'].entries()) {
    await app.page.keyboard.press(`ControlOrMeta+${index + 1}`)
    await expect(app.page.locator(`.${game}-stage .tile`).first()).toBeVisible()
    await expectToFit(app, true)
  }
})
