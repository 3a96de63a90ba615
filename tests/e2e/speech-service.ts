import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type App } from './app'

export const hasSpeechService =
  process.platform === 'linux' && spawnSync('speech-dispatcher', ['--version']).status === 0

/** Runs the real speech-dispatcher with eSpeak NG for one app, with its sound thrown away. */
export async function startSpeechService({ scratch }: App) {
  const socket = join(scratch, 'speech')
  const module = 'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"'
  writeFileSync(join(scratch, 'speechd.conf'), `AudioOutputMethod "libao"\n${module}\n`)
  writeFileSync(join(scratch, '.libao'), 'default_driver=null\n')
  const service = spawn(
    'speech-dispatcher',
    ['-s', '-t', '60', '-l', '5', '-C', scratch, '-L', scratch, '-P', `${socket}.pid`, '-S', socket],
    { env: { PATH: process.env.PATH, HOME: scratch, XDG_RUNTIME_DIR: scratch }, stdio: 'ignore' },
  )
  await expect.poll(() => existsSync(socket)).toBe(true)
  const logged = (pattern) =>
    Array.from(
      readFileSync(join(scratch, 'speech-dispatcher.log'), 'utf8').matchAll(pattern),
      ([, text]) => text,
    )
  return {
    /** What the service was asked to say. */
    said: () => logged(/Queueing message \|([^|]*)\|/g),
    voices: () => logged(/SYNTHESIS_VOICE ([^\r\n]*)/gi),
    rates: () => logged(/SET self RATE (-?\d+)/gi).map(Number),
    stop: () => service.kill(),
  }
}
