import AxeBuilder from '@axe-core/playwright'
import { expect } from './app'

/** What axe finds on the screen once it is still. */
export async function violationsOf(app) {
  await app.settle()
  const axe = new AxeBuilder({ page: app.page })
    .setLegacyMode(true)
    .options({ rules: { 'target-size': { enabled: true } } })
  const { violations } = await axe.analyze()
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))
}

export const expectAccessible = async (app, name?) => expect(await violationsOf(app), name).toEqual([])
