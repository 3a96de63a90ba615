import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { sandboxAdvice } from '../../build/run/sandbox'

const ABORTED = 'FATAL: The SUID sandbox helper binary was found, but is not configured correctly.'

test.runIf(process.platform === 'linux')('the advice can be pasted, whatever the folder is called', () => {
  const command = sandboxAdvice("/home/zoë/Zoë's $games/electron", ABORTED).trim().split('\n').at(-1)
  const helper = "/home/zoë/Zoë's $games/chrome-sandbox"
  const said = execFileSync('sh', ['-c', `sudo() { printf '%s|' "$@"; }; ${command}`], { encoding: 'utf8' })
  expect(said).toBe(`chown|root|${helper}|chmod|4755|${helper}|`)
})

test('another failure gets no advice about the sandbox', () => {
  expect(sandboxAdvice('/opt/electron', 'Missing X server or $DISPLAY')).toBeUndefined()
})
