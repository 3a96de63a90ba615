// `npm run screenshots` takes the README's pictures from the real app.
import { makeCode } from '../../shared/round/challenge'
import { seededRandom } from '../../shared/round/random'
import { App, expect } from './app'
import { secretOnDisk, setClock } from './play'
import { writeSampleTerm } from './sample-term'

let app = new App()

async function shoot(name, colorScheme) {
  await app.page.emulateMedia({ colorScheme })
  await app.page.mouse.move(0, 0)
  await app.settle()
  await app.page.screenshot({ path: `docs/screenshots/${name}.png` })
}

/** Plays a built-in entry, with its category and clue, by way of a challenge code. */
async function play(game, secret, keys) {
  const code = makeCode({ game, secret, language: 'en', fromPack: true, missesAllowed: 5 })
  await app.withFriends('Enter a code')
  await app.field('Code').fill(code)
  await app.button('Start').click()
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
  await app.type(keys)
  await expect(app.guessed).toHaveAttribute('data-text', new RegExp(keys.trim().at(-1)))
}

// prettier-ignore
const SLIPS = {
  friend: 'freind', because: 'becuase', people: 'poeple', school: 'shcool', laugh: 'lauhg', enough: 'enuogh',
  island: 'iland', answer: 'anser', believe: 'beleive', separate: 'seperate', beautiful: 'beutiful', rhythm: 'rythm',
}

/** Fourteen pupils spell a list, and slip more often on its later words. Two have not played yet. */
async function spellingClass() {
  const words = Object.keys(SLIPS)
  const list = await app.call('saveList', {
    name: 'Week 12',
    language: 'en',
    entries: words.map((text) => ({ text })),
  })
  const register = Array.from({ length: 14 }, (_, index) => ({ userName: `Pupil ${index + 1}` }))
  const choice = { decks: { phrase: 'all', hangman: 'all', spell: `list:${list.id}` } }
  const random = seededRandom(3)
  for (const { id } of (await app.call('addPlayers', register, 'gallows')).filter(
    (_, index) => index % 6 !== 4,
  )) {
    for (let left = words.length; left > 0; left--) {
      const round = await app.call('startRound', id, 'spell', { kind: 'deal', choice }, true)
      const slips = random() < words.indexOf(round.secret) / 24
      await app.call('guess', round.id, 0, slips ? SLIPS[round.secret] : round.secret)
    }
  }
  return list
}

/** Twelve days of a month, on most of which two or three puzzles are won. */
async function playDailies() {
  for (const day of [3, 4, 5, 7, 8, 10, 11, 12, 13, 14, 15, 16]) {
    await setClock(app, `2026-06-${String(day).padStart(2, '0')}T12:00:00Z`)
    for (const [game, level] of [['hangman'], ['phrase', 'hard'], ['phrase']].slice(0, 2 + (day % 2))) {
      const { id } = await app.call(
        'startRound',
        'guest',
        game,
        { kind: 'daily', timeZone: 'UTC', level },
        true,
      )
      await app.call('solve', id, 0, secretOnDisk(app))
    }
  }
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
  await expect(app.page.getByTestId('coach')).toContainText('The coach')
  await shoot('review', 'light')
  await app.page.keyboard.press('Escape')

  await play('word', 'garden', 'mouse\ndog\ngate\ngame\n')
  await shoot('word', 'dark')

  for (const secret of ['cat', 'fox', 'horse', 'lion', 'zebra', 'koala', 'rabbit', 'hedgehog', 'elephant']) {
    const { id } = await app.call('startRound', 'guest', 'hangman', { kind: 'secret', secret }, true)
    await app.call('solve', id, 0, secret)
  }
  await app.button('Playing as Guest').click()
  await app.button('Album').click()
  await app.page.getByRole('button', { name: /^Animals/ }).click()
  await shoot('album', 'light')

  await playDailies()
  await app.tab('Hangman')
  await app.button('Today').click()
  await expect(app.button('Previous month')).toBeVisible()
  await shoot('today', 'light')
  await app.page.keyboard.press('Escape')

  const words = { language: 'en', deck: 'all', difficulty: 'any', missesAllowed: 5 }
  const setup = { sides: [{ name: 'Owls' }, { name: 'Foxes' }], length: 'short', mode: 'same', words }
  await app.call('startMatch', 'phrase', setup, { secret: 'Every cloud has a silver lining' })
  await app.tab('Phrase')
  await app.type('eatsli')
  await expect(app.guessed).toHaveAttribute('data-text', /i$/)
  await shoot('match', 'dark')

  await app.tab('Hangman')
  const decks = { phrase: 'all', hangman: 'animals' }
  await app.call('setPreferences', 'guest', { difficulty: 'first', decks })
  await app.button('New game').click()
  await expect(app.round).toHaveAttribute('data-status', 'open')
  await shoot('first-words', 'light')

  const list = await spellingClass()
  await app.tab('Word lists')
  await app.page.getByRole('button', { name: list.name }).click()
  await expect(app.page.getByText('Hardest:')).toBeVisible()
  await shoot('class', 'light')

  await app.button('Spell it').click()
  const { secret } = await app.call('currentRound', 'guest', 'spell')
  await app.button('Cover').click()
  await app.type(`${SLIPS[secret]}\n`)
  await expect(app.round).toHaveAttribute('data-status', 'lost')
  await shoot('spell', 'light')

  await app.dispose()
  app = new App()
  await writeSampleTerm(app.dataFolder, { words: 10 })
  await app.launch({ playable: false })
  await app.resize(1080, 720)
  await app.tab('Word lists')
  await app.button('Marks').click()
  await expect(app.button('Pupil 1')).toBeVisible()
  await shoot('term', 'light')
} finally {
  await app.dispose()
}
