import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

/** These fit their text to their room, and what is inside follows that text, in `em`. */
const FITTED = [
  'games/spell/WordCard.vue',
  'lists/ClassResults.vue',
  'match/MatchPodium.vue',
  'match/MatchStrip.vue',
  'play/TileBoard.vue',
]

const NOT_ON_A_SCALE = [
  // What a rem is, on screen and on paper.
  'styles/base.css font: 500 clamp(16px,',
  'styles/base.css font-size: 10pt',
  // A whole class on one sheet of paper.
  'lists/ClassResults.vue font-size: min(10pt,',
  // In the units of the chart's drawing.
  'players/ChartFrame.vue font-size: 11px',
]

const SIZED = /(?<![\w-])(font-size|font|(?:row-|column-)?gap|(?:padding|margin)[a-z-]*):\s*([^;}]+)/g

/** The declarations that hold a length of their own. */
function rawValues(file: string, css: string): string[] {
  return [...css.matchAll(SIZED)].flatMap(([, property, value = '']) => {
    const declaration = `${file} ${property}: ${value.replace(/\s+/g, ' ').trim()}`
    const followsContainer = /\dcq/.test(value)
    if (followsContainer || NOT_ON_A_SCALE.some((start) => declaration.startsWith(start))) return []
    // Between two steps, a size may grow with the window's height.
    const rest = value.replace(/, [\d.]+vh( - [\d.]+rem)?,/g, ',').replace(/var\(--[\w-]+\)/g, '')
    const units = [...rest.matchAll(/\d([a-z]+|%)/g)].map(([, unit]) => unit)
    return units.some((unit) => unit !== 'em' || !FITTED.includes(file)) ? declaration : []
  })
}

const sheets = readdirSync('renderer', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.(vue|css)$/.test(file))
  .map((file) => {
    const text = readFileSync(`renderer/${file}`, 'utf8')
    const css = file.endsWith('.css') ? text : (/<style[^]*/.exec(text)?.[0] ?? '')
    return { file: file.replaceAll('\\', '/'), css }
  })

test('every font size, gap, padding and margin is a step of a scale', () => {
  expect(sheets.flatMap(({ file, css }) => rawValues(file, css))).toEqual([])
})

test('every step that is used exists, and every step is used', () => {
  const all = sheets.map(({ css }) => css).join('\n')
  const used = all.match(/(?<=var\()--(text|space)-[\w-]+/g)
  expect(new Set(used)).toEqual(new Set(all.match(/--(text|space)-[\w-]+(?=:)/g)))
})

test.each([
  'font-size: 1.05rem',
  'font: 700 14px var(--font-letters)',
  'column-gap: 0.3em',
  'padding: var(--space-2) 0.7rem',
  'margin-inline-start: -4px',
  'gap: clamp(0.2rem, 4vh - 1rem, var(--space-8))',
])('%s is found out', (declaration) => {
  expect(rawValues('ui/Some.vue', `p { ${declaration}; }`)).toHaveLength(1)
})
