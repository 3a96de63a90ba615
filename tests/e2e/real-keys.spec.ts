// Keys that pass through the X server, its layout and the system's input method, as a real keyboard's do.
import { test as base, expect } from './app'
import { expectBoard, expectGuessed, expectMisses, launchAgain, screenKey } from './play'
import { missingPrograms, PrivateDisplay } from './private-display'

const test = base.extend<object, { display: PrivateDisplay }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
    async ({}, use) => {
      const missing = missingPrograms()
      expect(missing, 'programs that real keys need').toEqual([])
      const display = new PrivateDisplay()
      try {
        await display.start()
        await use(display)
      } finally {
        await display.stop()
      }
    },
    { scope: 'worker' },
  ],
})

test.skip(process.platform !== 'linux', 'Real keys are sent through X11')
test.skip(() => !process.env.CI && missingPrograms().length > 0, 'Needs Xvfb, openbox, xdotool and setxkbmap')

const windowState = (app) =>
  app.inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((window) => window.isFocused() && !window.isMinimized()),
  )

async function launchWith(app, display, layout) {
  display.run('setxkbmap', layout)
  await app.launch({ env: display.env, args: ['--ozone-platform=x11'] })
  await expect.poll(() => windowState(app)).toEqual([true])
}

// Each layout types three letters: on the board, after a click on a tab, and after a click on a key.
const CASES = [
  {
    name: 'French ^ then e',
    layout: 'fr',
    language: 'fr',
    secret: 'péremption',
    clicked: 'N',
    steps: [
      [['[', 'e'], '_ é _ e _ _ _ _ _ _'],
      [['[', 'i'], '_ é _ e _ _ _ i _ _'],
      [['[', 'o'], '_ é _ e _ _ _ i o n'],
    ],
  },
  {
    name: 'Spanish accents and ñ',
    layout: 'es',
    language: 'es',
    secret: 'piñata',
    clicked: 'P',
    steps: [
      [["'", 'a'], '_ _ _ a _ a'],
      [["'", 'Shift+i'], '_ i _ a _ a'],
      [[';'], 'p i ñ a _ a'],
    ],
  },
  {
    name: 'Greek accents and final sigma',
    layout: 'gr',
    language: 'el',
    secret: 'ήλιος',
    clicked: 'Σ',
    steps: [
      [[';', 'h'], 'ή _ _ _ _'],
      [[';', 'i'], 'ή _ ι _ _'],
      [[';', 'o'], 'ή _ ι ο ς'],
    ],
  },
  {
    name: 'Polish AltGr',
    layout: 'pl',
    language: 'pl',
    secret: 'żółwik',
    clicked: 'W',
    steps: [
      [['AltGr+l'], '_ _ ł _ _ _'],
      [['AltGr+o'], '_ ó ł _ _ _'],
      [['Shift+AltGr+z'], 'ż ó ł w _ _'],
    ],
  },
  {
    name: 'Turkish I, İ and ş',
    layout: 'tr',
    language: 'tr',
    secret: 'ışıklı ip',
    clicked: 'K',
    steps: [
      [['Shift+i'], /^ı _ ı _ _ ı\s+_ _$/],
      [["Shift+'"], /^ı _ ı _ _ ı\s+i _$/],
      [[';'], /^ı ş ı k _ ı\s+i _$/],
    ],
  },
]

for (const { name, layout, language, secret, clicked, steps } of CASES) {
  test(`${name}, wherever the focus is`, async ({ display, closedApp: app }) => {
    await launchWith(app, display, layout)
    await app.setSecret(secret, { language })
    const clicks = [() => undefined, () => app.tab('Hangman'), () => screenKey(app, clicked).click()]
    for (const [index, [keys, board]] of steps.entries()) {
      await clicks[index]()
      display.press(...keys)
      await expectBoard(app, board)
      await expect(app.message).toContainText('is in the word')
    }
    await expectMisses(app, 0)
  })
}

test('a Russian layout is told so in English, and its shortcuts work', async ({
  display,
  closedApp: app,
}) => {
  await launchWith(app, display, 'ru')
  display.press('a')
  await expect(app.message).toContainText('“ф” is from another alphabet')
  await app.setSecret('синий', { language: 'ru' })
  display.press('Ctrl+c', 'b')
  await expectBoard(app, '_ и _ и _')
  await expectGuessed(app, 'и')
  display.press('Ctrl+n')
  await expect(app.page.getByRole('alertdialog')).toBeVisible()
})

test('on a French layout Ctrl+- zooms out, and the digits still change the tab', async ({
  display,
  closedApp: app,
}) => {
  await launchWith(app, display, 'fr')
  const tab = app.page.getByRole('tab', { selected: true })
  const zoom = () => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.zoomLevel)
  display.press('Ctrl+2', 'Ctrl+6')
  await expect.poll(zoom).toBe(-0.5)
  await expect(tab).toHaveText('Phrase')
  display.press('Ctrl+0', 'Ctrl+Shift+6')
  await expect(tab).toHaveText('Word lists')
  await expect.poll(zoom).toBe(0)
})

test('a second launch brings the first window back, ready for keys', async ({ display, closedApp: app }) => {
  await launchWith(app, display, 'us')
  display.run('xdotool', 'getactivewindow', 'windowminimize', '--sync')
  await expect.poll(() => windowState(app)).toEqual([false])
  expect(await launchAgain(app, display.env, ['--ozone-platform=x11'])).toBe(0)
  await expect.poll(() => windowState(app)).toEqual([true])
  display.press('q')
  await expectGuessed(app, 'q')
})
