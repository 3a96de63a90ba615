import * as z from 'zod/mini'
import { CATEGORIES, type Category } from '../../shared/packs/categories'
import { packageJson, sourceRows } from './inputs'

export interface Picture {
  name: string
  /** Code points in hex, joined by hyphens: the name of the picture's file. */
  code: string
  emoji: string
  category: Category
  tier: number
}

// The sources disagree on where the emoji variation selector belongs, so it is dropped everywhere.
const plainCode = (hex: string): string => hex.toLowerCase().replaceAll('-fe0f', '')

export function curatedPictures(): Picture[] {
  const emojis = packageJson<{ label: string; hexcode: string; emoji: string }[]>(
    'emojibase-data/en/data.json',
  )
  return sourceRows('pictures.tsv').map(([name, category, tier]) => {
    const found = emojis.find(({ label }) => label === name)
    if (!found) throw new Error(`sources/pictures.tsv: no emoji is named "${name}".`)
    return {
      name,
      code: plainCode(found.hexcode),
      emoji: found.emoji.replaceAll('\ufe0f', ''),
      category: z.enum(CATEGORIES).parse(category),
      tier: Number(z.enum(['1', '2', '3']).parse(tier)),
    }
  })
}

export function pictureNamed(pictures: Picture[], name: string, file: string): Picture {
  const found = pictures.find((picture) => picture.name === name)
  if (!found) throw new Error(`sources/${file}: "${name}" is not in sources/pictures.tsv.`)
  return found
}

interface IconSet {
  width: number
  height: number
  icons: Record<string, { body: string; width?: number; height?: number }>
}

export function pictureDrawer(): (code: string) => string {
  const set = packageJson<IconSet>('@iconify-json/fluent-emoji-flat/icons.json')
  const chars = packageJson<Record<string, string>>('@iconify-json/fluent-emoji-flat/chars.json')
  const names = new Map(Object.entries(chars).map(([hex, name]) => [plainCode(hex), name]))
  return (code) => {
    const icon = set.icons[names.get(code) ?? '']
    if (!icon) throw new Error(`Fluent Emoji has no picture for ${code}.`)
    const box = `0 0 ${icon.width ?? set.width} ${icon.height ?? set.height}`
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${icon.body}</svg>\n`
  }
}
