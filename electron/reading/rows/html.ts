import sax from 'sax'
import type { Doubts } from './remarks'

/** It captures the name of a tag that parts the words around it. */
const TAG = /<\/?(?:(br|div|p|li|td|hr)|[a-z]\w*)(?:\s[^<>]*|\/)?>/gi
const ENTITY = /&(#?\w{1,10});/g

const { ENTITIES } = sax.parser(false)
const MAX_CODE_POINT = 0x10ffff

function characterOf(entity: string, name: string): string {
  // The 0 makes a number of "x41" as of "65".
  const code = name.startsWith('#') ? Number(`0${name.slice(1)}`) : NaN
  if (code <= MAX_CODE_POINT) return String.fromCodePoint(code)
  // Every object has a "constructor".
  if (name in Object.prototype) return entity
  return ENTITIES[name] ?? entity
}

export function withoutHtml(html: string, doubts: Doubts): string {
  const text = html.replace(TAG, (_tag, partingName?: string) => {
    doubts.takeOff('HTML')
    return partingName ? ' ' : ''
  })
  return text.replace(ENTITY, characterOf)
}
