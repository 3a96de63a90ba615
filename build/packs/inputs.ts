import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '../..')
export const sourcePath = (...parts: string[]): string => join(import.meta.dirname, 'sources', ...parts)

/** The lines of a file under sources/, split at tabs, without blank lines and `#` comments. */
export function sourceRows(...parts: string[]): [string, ...string[]][] {
  return readFileSync(sourcePath(...parts), 'utf8')
    .normalize('NFC')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'))
    .map((line) => {
      const [first = '', ...rest] = line.split('\t').map((cell) => cell.trim())
      return [first, ...rest]
    })
}

export const sourceLines = (...parts: string[]): string[] => sourceRows(...parts).map(([line]) => line)

export const sourceWords = (...parts: string[]): string[] =>
  sourceLines(...parts).flatMap((line) => line.split(' '))

// Data packages are read, not imported, so that the project type-checks where they are not installed.
export const packageText = (path: string): string =>
  readFileSync(join(import.meta.dirname, 'node_modules', path), 'utf8')

export const packageJson = <T>(path: string): T => JSON.parse(packageText(path)) as T

export const daleChall = (): Set<string> =>
  new Set(packageText('dale-chall/index.js').match(/(?<=^ {2}')[a-z]+(?=',?$)/gm))

export type Annotations = Record<string, { default?: string[]; tts?: string[] }>

/** CLDR's name (`tts`) and keywords (`default`) for each emoji. Its `pt` is Brazilian. */
export const annotations = (language: string): Annotations =>
  packageJson<{ annotations: { annotations: Annotations } }>(
    `cldr-annotations-full/annotations/${language}/annotations.json`,
  ).annotations.annotations

export const SCOWL_VERSION = '2020.12.07'

const scowlPath = (name: string): string => join(process.env.SCOWL_DIR ?? '/usr/share/dict/scowl', name)

export function scowlList(name: string): string[] {
  const path = scowlPath(name)
  if (!existsSync(path)) {
    throw new Error(
      `${path} is missing. Install Debian's "scowl" package, or set SCOWL_DIR to the "final" folder of SCOWL ${SCOWL_VERSION}.`,
    )
  }
  const bytes = readFileSync(path)
  const utf8 = bytes.toString('utf8')
  // Debian's lists are UTF-8; SCOWL's own download is Latin-1.
  return (utf8.includes('\ufffd') ? bytes.toString('latin1') : utf8).split(/\r?\n/).filter(Boolean)
}

/** The words up to a SCOWL size, each with its size: 10 is the most common. */
export function scowlSizes(largest: number, spellings = ['american'], kind = 'words'): Map<string, number> {
  const sizes = new Map<string, number>()
  for (const size of [10, 20, 35, 40, 50, 55, 60, 70].filter((size) => size <= largest)) {
    // Every spelling has words of every size. The other kinds have no file where they would have an empty one.
    const files = ['english', ...spellings]
      .map((name) => `${name}-${kind}.${size}`)
      .filter((file) => kind === 'words' || existsSync(scowlPath(file)))
    for (const word of files.flatMap(scowlList)) {
      if (!sizes.has(word)) sizes.set(word, size)
    }
  }
  return sizes
}
