import { remembering } from '../../shared/language/folding'
import type { Key } from '../../shared/round/view'

/** How much wider than usual the tiles of a round are. It follows from the keys, so that it is no clue. */
export function tileStretch([key]: readonly Key[]): number {
  const letter = key?.letter ?? ''
  if (/[\p{sc=Taml}\p{sc=Mlym}\p{sc=Mymr}]/u.test(letter)) return 1.7
  // The other scripts of India, Sinhala and Khmer.
  return /[\u0900-\u0dff\p{sc=Khmr}]/u.test(letter) ? 1.35 : 1
}

/** In font sizes, from the style sheet of TileBoard.vue: a tile's room, less some air, and its text's baseline. */
const TILE = { pitch: 1 / 0.74, sides: 0.28, height: 1.34, baselineBelowMiddle: 0.335 }
/** The same for the smallest key of LetterKeys.vue. */
const KEY = { width: 1.7, height: 1.45 }
/** The bundled font draws these, and tiles and keys are sized for it. */
const ALWAYS_FITS = /^[\x20-\u017f\u0370-\u045f]$/
const SIZE = 100
let canvas: OffscreenCanvasRenderingContext2D | null | undefined

const inkOf = remembering((text) => {
  canvas ??= new OffscreenCanvas(1, 1).getContext('2d')
  if (!canvas) throw new Error('No canvas to measure text with')
  canvas.font = `700 ${SIZE}px ${getComputedStyle(document.documentElement).getPropertyValue('--font-letters')}`
  canvas.textAlign = 'center'
  const ink = canvas.measureText(text)
  return {
    width: (2 * Math.max(ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight)) / SIZE,
    above: ink.actualBoundingBoxAscent / SIZE - TILE.baselineBelowMiddle,
    below: ink.actualBoundingBoxDescent / SIZE + TILE.baselineBelowMiddle,
  }
})

/**
 * The style that keeps a letter inside its tile. Conjuncts and stacked marks come in the system's fonts,
 * whose sizes only a measurement can tell.
 */
export function glyphFit(text: string | null, stretch: number): Record<string, number> | undefined {
  if (text === null || ALWAYS_FITS.test(text)) return undefined
  const { width, above, below } = inkOf(text)
  const scale = Math.min(1, (stretch * TILE.pitch - TILE.sides) / width, TILE.height / (above + below))
  // Letters keep their common baseline unless that would put them over an edge.
  const half = TILE.height / 2 / scale
  return { '--scale': scale, '--shift': Math.max(0, above - half) - Math.max(0, below - half) }
}

/** The style that keeps a letter inside its key. */
export function keyFit(label: string): Record<string, string> | undefined {
  if (ALWAYS_FITS.test(label)) return undefined
  const { width, above, below } = inkOf(label)
  return { fontSize: `${Math.min(1, KEY.width / width, KEY.height / (2 * Math.max(above, below)))}em` }
}
