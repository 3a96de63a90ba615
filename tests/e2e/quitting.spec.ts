import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, test } from './app'
import { hasSpeechService } from './speech-service'

test('quitting ends the app although the speech service is stuck, and loses nothing', async ({
  closedApp: app,
}) => {
  test.skip(!hasSpeechService, 'Needs speech-dispatcher and its library.')
  await app.launch()
  await app.setSecret('cat')
  await app.type('a')
  await expect(app.guessed).toHaveAttribute('data-text', /a/i)

  const silent = createServer().listen(join(app.scratch, 'speech'))
  const asked = once(silent, 'connection')
  await app.button('Settings').click()
  const [connection] = await asked
  const process = app.electron.process()
  const quitting = app.quit()
  await expect.poll(() => process.exitCode ?? process.signalCode, { timeout: 30_000 }).not.toBeNull()
  await quitting
  connection.destroy()
  silent.close()

  await app.launch()
  await expect(app.guessed).toHaveAttribute('data-text', /a/i)
})
