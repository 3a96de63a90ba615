import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { About } from '../../shared/api'

interface Entry {
  name: string
  identifier?: string
  text?: string
}

/** The build lists the licences of the data and fonts, and of the libraries in each bundle. */
export function licenses(buildFolder: string): About['licenses'] {
  const files = ['.', 'main', 'renderer'].map((part) => join(buildFolder, part, 'licenses.json'))
  // While developing, the renderer is served and not built.
  const entries = files
    .filter(existsSync)
    .flatMap((file) => JSON.parse(readFileSync(file, 'utf8')) as Entry[])
  const texts = new Map(entries.map(({ name, identifier, text }) => [name, text ?? identifier ?? '']))
  return Array.from(texts, ([name, text]) => ({ name, text }))
}
