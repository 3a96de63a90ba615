// `npm run screenshots` takes the README's pictures from the real app.
import { seedStore } from '../../build/bench/sample-history'
import { makeCode } from '../../shared/round/challenge'
import { App, expect } from './app'

const app = new App()

async function shoot(name, colorScheme) {
  await app.page.emulateMedia({ colorScheme })
  await app.page.mouse.move(0, 0)
  await app.settle()
  await app.page.screenshot({ path: `docs/screenshots/${name}.png` })
}

/** Plays a built-in entry, with its category and clue, by way of a challenge code. */
async function play(game, secret, keys) {
  const code = makeCode({ game, secret, language: 'en', fromPack: true, missesAllowed: 5 })
  await app.button('Enter a code').click()
  await app.field('Code').fill(code)
  await app.button('Start').click()
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
  await app.type(keys)
  await expect(app.guessed).toHaveAttribute('data-text', new RegExp(keys.at(-1)))
}

try {
  await app.launch()
  await app.resize(1080, 720)
  await play('hangman', 'penguin', 'eansou')
  await app.button('Clue').click()
  await expect(app.button('Clue')).toBeDisabled()
  await shoot('hangman', 'light')

  await app.type('ipg')
  await app.button('Review').click()
  for (let step = 0; step < 3; step++) {
    await expect(app.page.getByTestId('coach')).toContainText('coach')
    await app.button('Next guess').click()
  }
  await shoot('review', 'light')
  await app.page.keyboard.press('Escape')

  await play('phrase', 'Every cloud has a silver lining', 'eatslin')
  await shoot('phrase', 'dark')
  await play('letter', 'p', 'mt')
  await shoot('letter', 'dark')

  await app.quit()
  await seedStore(`${app.scratch}/seeded`, 600)
  await app.launch({ args: [`--user-data-dir=${app.scratch}/seeded`] })
  await app.resize(1080, 720)
  await app.tab('Players')
  await app.button('Guest').click()
  await expect(app.page.getByText('Win rate over time').first()).toBeVisible()
  await shoot('player', 'light')
} finally {
  await app.dispose()
}
