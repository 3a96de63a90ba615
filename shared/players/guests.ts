// Every computer's Guest is someone else, and has an id of their own. A round of theirs is kept under a
// sitting: a stretch of play that can be given to a player without taking the Guest's later rounds along.
import { GUEST_ID } from '../choices'

const PREFIX = `${GUEST_ID}-`
const SITTING = /-s[0-9a-f]{8}$/
/** Leaves room for a sitting in an id's 64 characters. */
const LONGEST = 54

export const guestIdFor = (origin: string): string => `${PREFIX}${origin}`.slice(0, LONGEST)

/** Whether it is the id of some computer's Guest, or of a sitting. */
export const isGuestId = (id: string): boolean => id.startsWith(PREFIX)

export const isSitting = (id: string): boolean => isGuestId(id) && SITTING.test(id)

/** `mark` is eight hexadecimal digits. */
export const sittingId = (guestId: string, mark: string): string => `${guestId}-s${mark}`

export const guestOfSitting = (id: string): string => id.replace(SITTING, '')
