// A class register, as the reader gives it to the page.
import * as z from 'zod/mini'
import type { Names } from './names'
import { LIMITS } from '../limits'

/** Room for a full register with every column that a school's system exports. */
export const MAX_REGISTER_LENGTH = 300 * LIMITS.register

/** What the cells of a line are. */
export const LAYOUTS = ['firstLast', 'lastFirst', 'firstOnly', 'each'] as const
export type Layout = (typeof LAYOUTS)[number]

/** Corrections from the preview. Whatever is left out is detected. */
export const registerOptionsSchema = z.partial(z.object({ layout: z.enum(LAYOUTS) }))
export type RegisterOptions = z.infer<typeof registerOptionsSchema>

export interface RegisterRow {
  names: Names
  /** Why it is not to be added. */
  skipped?: 'heading' | 'here' | 'repeated' | 'tooLong'
}

export interface Register {
  rows: RegisterRow[]
  /** Only where the rows can be read in several ways. */
  layout?: Layout
}
