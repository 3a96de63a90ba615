// Regenerates the icon files beside it from renderer/public/icon.svg: npx tsx build/icons/render.ts
// They are committed, so packaging needs no converter. On Linux without a display, use xvfb-run -a.
import { _electron } from '@playwright/test'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { electronPath, sandboxFlags } from '../run/runtime'

const PNG_SIZES = [16, 32, 48, 64, 128, 256, 512]
const ICO_SIZES = [16, 24, 32, 48, 64, 128, 256]
const ICNS_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 }
/** macOS draws an icon's body 824 px wide on a canvas of 1024. */
const MAC_MARGIN = 100 / 1024

const here = (path: string) => new URL(path, import.meta.url)
const sourceFile = here('../../renderer/public/icon.svg')
const source = `data:image/svg+xml;base64,${readFileSync(sourceFile, 'base64')}`

function makeIco(images: { size: number; png: Buffer }[]): Buffer {
  const header = Buffer.alloc(6 + 16 * images.length)
  header.writeUInt16LE(1, 2) // An icon, not a cursor.
  header.writeUInt16LE(images.length, 4)
  let offset = header.length
  images.forEach(({ size, png }, index) => {
    const entry = header.subarray(6 + 16 * index)
    entry.fill(size % 256, 0, 2) // Width and height, where 0 means 256.
    entry.writeUInt16LE(1, 4) // Colour planes.
    entry.writeUInt16LE(32, 6) // Bits per pixel.
    entry.writeUInt32LE(png.length, 8)
    entry.writeUInt32LE(offset, 12)
    offset += png.length
  })
  return Buffer.concat([header, ...images.map(({ png }) => png)])
}

/** An icns file is one such chunk, holding one chunk per image. */
function makeIcnsChunk(type: string, body: Buffer): Buffer {
  const header = Buffer.alloc(8)
  header.write(type)
  header.writeUInt32BE(header.length + body.length, 4)
  return Buffer.concat([header, body])
}

const app = await _electron.launch({
  executablePath: electronPath(),
  args: [sourceFile.href, ...sandboxFlags],
})
try {
  const page = await app.firstWindow()
  await page.waitForLoadState()
  await page.goto('about:blank') // An SVG document has no canvas.
  const render = async (size: number, margin = 0) => {
    const url = await page.evaluate(
      async ({ source, size, inset }) => {
        const image = Object.assign(new Image(), { src: source })
        await image.decode()
        const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size })
        canvas.getContext('2d')?.drawImage(image, inset, inset, size - 2 * inset, size - 2 * inset)
        return canvas.toDataURL()
      },
      { source, size, inset: Math.round(size * margin) },
    )
    return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64')
  }

  mkdirSync(here('png'), { recursive: true })
  for (const size of PNG_SIZES) writeFileSync(here(`png/${size}x${size}.png`), await render(size))

  const images = await Promise.all(ICO_SIZES.map(async (size) => ({ size, png: await render(size) })))
  writeFileSync(here('icon.ico'), makeIco(images))

  const chunks = await Promise.all(
    Object.entries(ICNS_SIZES).map(async ([type, size]) =>
      makeIcnsChunk(type, await render(size, MAC_MARGIN)),
    ),
  )
  writeFileSync(here('icon.icns'), makeIcnsChunk('icns', Buffer.concat(chunks)))
} finally {
  await app.close()
}
