import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { expectAccessible } from './axe'
import { expectNoScrolling, pauseClock, spellList } from './play'
import { hasSpeechService, startSpeechService } from './speech-service'

test('look, cover, write and check, and a wrong word is written again, also after a restart', async ({
  app,
}) => {
  test.slow()
  await spellList(app, 'en', [{ text: 'friend', clue: 'My friend is kind.' }])
  await expect(app.board).toContainText('My friend is kind.')
  await expectAccessible(app)
  await app.button('Cover').click()
  await expect(app.field('Spelling')).toBeFocused()
  expect(await app.page.content()).not.toContain('friend')
  await expect(app.board).toContainText('My ____ is kind.')
  await app.type('\n')
  await expect(app.message).toHaveText('Write the word first.')
  await expectAccessible(app)

  // Looking again empties the field, and typing covers the word.
  await app.type('fri')
  await app.button('Look again').click()
  await app.type('freind\n')
  await expect(app.round).toHaveAttribute('data-status', 'lost')
  await expect(app.board.locator('mark')).toHaveText(['ei', 'ie'])
  await expectAccessible(app)

  await app.restart()
  await app.button('New game').click()
  await app.type('frend\n')
  await expect(app.message).toContainText('Not yet')
  await expect(app.board.locator('mark')).toHaveText(['', 'i'])
  await app.field('Spelling').fill('friend')
  await app.type('\n\n')
  await expect(app.message).toContainText('That’s it')
  await expect(app.guessed).toHaveAttribute('data-text', 'freind')

  await app.tab('History')
  await app.page.getByRole('button', { name: /friend/ }).click()
  await app.button('Next guess').click()
  await expect(app.page.getByTestId('coach')).toContainText('You wrote "freind"')
  await expect(app.page.getByRole('alert')).toHaveCount(0)
})

test('the keys on screen write accents, and without a voice the app says how to get one', async ({ app }) => {
  await app.page.emulateMedia({ colorScheme: 'dark' })
  const list = { name: 'Dictée', language: 'fr', entries: [{ text: 'élève' }] }
  await app.call('saveList', list)
  await app.tab('Word lists')
  await app.page.getByRole('button', { name: /Dictée/ }).click()
  await app.button('Spell it').click()
  await app.button('Back').click()
  await app.button('Spell it').click()
  await app.button('Cover').click()
  await expectAccessible(app)
  for (const key of ['é', 'l', 'e', 'Rub out', 'è', 'v', 'e', 'Check']) await app.button(key).click()
  await expect(app.round).toHaveAttribute('data-status', 'won')
  await expect(app.page.getByTestId('summary')).toContainText('All right: 1 of 1')
  await expectAccessible(app)

  if (process.platform !== 'linux') return
  await expect(app.button('Hear it')).toHaveCount(0)
  await app.button('Dictation').click()
  await expect(app.page.getByRole('dialog')).toContainText('install speech-dispatcher', { timeout: 10_000 })
})

test('dictation with no voice keeps what is typed, and says why it shows the word', async ({ app }) => {
  test.skip(process.platform !== 'linux', 'other systems always have a voice')
  await app.call('setPreferences', 'guest', { dictation: true })
  await pauseClock(app)
  await spellList(app, 'en', [{ text: 'otter', clue: 'It floats.' }])
  await expect(app.message).toHaveText('Looking for a voice…')
  await app.button('o').click()
  await app.page.clock.runFor(10_000)
  await expect(app.message).toHaveText('There’s no sound. Keep writing, or look at the word.')
  await expect(app.field('Spelling')).toHaveValue('o')
  expect((await app.call('currentRound', 'guest', 'spell')).wordShown).toBe(false)

  await app.button('Look').click()
  await expect(app.message).toHaveText('There’s no sound, so look at the word. Then cover it!')
  await expect(app.board).toContainText('otter')
  await app.button('Cover').click()
  await expect(app.message).toHaveText('Now write the word')
})

test('the field follows the keys on screen to the end of a long answer, in both directions', async ({
  app,
}) => {
  for (const [language, text, key] of [
    ['en', 'wow', 'w'],
    ['he', 'שש', 'ש'],
  ]) {
    await spellList(app, language, [{ text }])
    await app.button('Cover').click()
    await app.button(key).evaluate((button) => Array.from({ length: 60 }, () => button.click()))
    const { scrolled, overflow } = await app.field('Spelling').evaluate((field) => ({
      scrolled: Math.abs(field.scrollLeft),
      overflow: field.scrollWidth - field.clientWidth,
    }))
    expect(overflow).toBeGreaterThan(100)
    expect(overflow - scrolled).toBeLessThan(2)
  }
})

/** Runs in the page. Gives the key that the arrow leads to from each key. */
const reachedFromEach = (keys, arrow) =>
  keys.map((key) => {
    key.focus()
    key.dispatchEvent(new KeyboardEvent('keydown', { key: arrow, bubbles: true, cancelable: true }))
    return keys.indexOf(document.activeElement)
  })

test('a keyboard keeps its rows, and Up and Down go to the key above and below', async ({ app }) => {
  await app.call('setSettings', { keyLayout: 'keyboard' })
  await spellList(app, 'fr', [{ text: 'élève' }])
  await app.button('Cover').click()
  const keys = app.page.getByRole('toolbar', { name: 'Keys' }).getByRole('button')
  for (const size of [
    [1280, 900],
    [800, 600],
  ]) {
    await app.resize(...size)
    const places = await keys.evaluateAll((all) =>
      all.map((key) => key.getBoundingClientRect()).map(({ x, y }) => ({ x, y })),
    )
    const rows = [...new Set(places.map(({ y }) => y))]
    expect(rows.length).toBeGreaterThan(2)
    const labels = await keys.allTextContents()
    const rowAt = (y) => labels.filter((_, at) => places[at].y === y).join('')
    expect(rows.slice(0, 2).map(rowAt)).toEqual(['azertyuiop', 'qsdfghjklm'])
    await expect(keys.last()).toBeInViewport({ ratio: 1 })
    for (const [arrow, step] of Object.entries({ ArrowUp: -1, ArrowDown: 1 })) {
      const reached = await keys.evaluateAll(reachedFromEach, arrow)
      // A real press does the same.
      await keys.nth(15).press(arrow)
      await expect(keys.nth(reached[15])).toBeFocused()
      for (const [at, { x, y }] of places.entries()) {
        const row = rows[rows.indexOf(y) + step] ?? y
        const nearest = Math.min(...places.filter((one) => one.y === row).map((one) => Math.abs(one.x - x)))
        expect(places[reached[at]].y, `${arrow} from key ${at}`).toBe(row)
        expect(Math.abs(places[reached[at]].x - x), `${arrow} from key ${at}`).toBeLessThan(nearest + 2)
      }
    }
  }

  // The two spellings need the most room. This is the smallest window less Linux's menu bar.
  await app.page.setViewportSize({ width: 800, height: 572 })
  await app.field('Spelling').fill('eleve')
  await app.button('Check').click()
  await expect(app.round).toHaveAttribute('data-status', 'lost')
  await expectNoScrolling(app)
})

test('with real voices: dictation, the mute, and the word after a round', async ({ closedApp: app }) => {
  test.skip(!hasSpeechService, 'needs speech-dispatcher with eSpeak NG')
  test.slow()
  const service = await startSpeechService(app)
  try {
    await app.launch()
    const { pid } = app.electron.process()
    const libraries = () => readFileSync(`/proc/${pid}/maps`, 'utf8')
    await app.setSecret('safe')
    expect(libraries()).not.toContain('libspeechd')
    await app.type('safe')
    await app.button('Hear it').click({ timeout: 30_000 })
    expect(libraries()).toContain('libspeechd')
    await expect.poll(service.said).toEqual(['safe'])

    await spellList(app, 'fr', [{ text: 'élève', clue: 'Un élève lit.' }])
    await expect.poll(service.said).toEqual(['safe', 'élève'])
    expect(service.voices()).toEqual(['English (America)', 'French (France)'])
    await app.button('Dictation').click()
    await expect.poll(() => service.said().at(2)).toMatch(/^élève\.\s+un élève lit\.\s+élève\.$/)
    await expect(app.field('Spelling')).toBeFocused()
    expect(await app.page.content()).not.toContain('élève')

    await app.toggleSounds()
    await expect(app.button('Cover')).toBeVisible()
    await expect(app.button('Hear it')).toHaveCount(0)
    expect(service.said()).toHaveLength(3)
  } finally {
    await app.quit()
    service.stop()
  }
})

test('a dictated word can be heard slowly, and a voice that fails leaves something to go on', async ({
  closedApp: app,
}) => {
  test.skip(!hasSpeechService, 'needs speech-dispatcher with eSpeak NG')
  test.slow()
  const service = await startSpeechService(app)
  try {
    await app.launch()
    const ann = await app.call('addPlayer', { userName: 'Ann' })
    const entries = [{ text: 'their', clue: 'It is their dog.' }, { text: 'island' }]
    const list = await app.call('saveList', { name: 'Week 1', language: 'en', entries })
    const task = { listId: list.id, game: 'spell', for: 'everyone', dictation: true }
    await app.call('setTasks', [
      { ...task, isTest: true, due: '2998-01-01' },
      { ...task, due: '2999-01-01' },
    ])
    await app.button('Today').click()
    await app.button('Start').first().click()
    await expect.poll(() => service.said().at(0), { timeout: 30_000 }).toMatch(/^their\.\s+it is their dog/)
    await expect(app.message).toHaveText('Write the word you hear')
    await app.button('Slowly').click()
    await expect.poll(() => service.said().at(1)).toBe('their')
    const [usual, slow] = service.rates()
    expect(slow).toBeLessThan(usual)
    await app.button('I can’t hear it').click()
    await expect(app.message).toHaveText('Write the word that the clue asks for')

    await app.page.evaluate(() => {
      speechSynthesis.speak = (utterance) => setTimeout(() => utterance.dispatchEvent(new Event('error')))
    })
    await app.type('their\n')
    await expect(app.message).toHaveText('Ask an adult to read out word 2')
    await app.type('island\n')
    await app.button('Back to Today').click()
    await app.button('Start').click()
    await expect(app.button('Cover')).toBeVisible()
    await expect.poll(async () => (await app.call('currentRound', ann.id, 'spell')).wordShown).toBe(true)
  } finally {
    await app.quit()
    service.stop()
  }
})
