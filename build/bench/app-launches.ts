import { join } from 'node:path'
import { missing } from '../run/virtual-display'
import { timeToWindow } from './app-linux'
import { withApp, type Launch } from './app-play'
import { printComparison, printSkipped, sampleInTurns } from './comparing'

/** This many narrow a ratio's interval to about 0.02 either way. */
const LAUNCHES = 300
const KHANGMAN_LAUNCHES = 30
/** These fill the disk cache and Chromium's code cache, as a user's earlier launches do. */
const WARM_UPS = 3

const timeOf = (launch: Launch) => () => withApp(launch, async (_app, boardMs) => boardMs)

export async function compareLaunches(sides: Record<'bare' | 'empty' | 'full', Launch>): Promise<void> {
  const launches = { bare: timeOf(sides.bare), empty: timeOf(sides.empty), full: timeOf(sides.full) }
  await sampleInTurns(WARM_UPS, launches)
  const { bare, empty, full } = await sampleInTurns(LAUNCHES, launches)
  const unit = 'ms'
  printComparison('playable board, beside the bare app', { ours: empty, beside: bare, unit, goal: 1.15 })
  printComparison('launch with 100,000 rounds, beside none', { ours: full, beside: empty, unit, goal: 1.05 })
}

export async function compareWithKHangMan(guesswork: Launch, scratch: string): Promise<void> {
  const measure = "playable board, beside KHangMan's window"
  if (process.platform !== 'linux' || !process.env.DISPLAY) return printSkipped(measure, 'needs X11')
  const lacking = missing('khangman', 'xprop')
  if (lacking.length > 0) return printSkipped(measure, `needs ${lacking.join(' and ')}`)
  const env = { QT_QPA_PLATFORM: 'xcb', XDG_CONFIG_HOME: join(scratch, 'config') }
  const launches = { ours: timeOf(guesswork), beside: () => timeToWindow('khangman', env) }
  await sampleInTurns(WARM_UPS, launches)
  printComparison(measure, { ...(await sampleInTurns(KHANGMAN_LAUNCHES, launches)), unit: 'ms', goal: 0.55 })
}
