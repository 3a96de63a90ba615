// Another computer's Guest has an id of its own here, so that the answer to who they are can be kept.
import { GUEST_ID } from '../choices'

const PREFIX = `${GUEST_ID}-`

export const guestIdFor = (origin: string): string => `${PREFIX}${origin}`.slice(0, 64)
export const isOtherGuest = (id: string): boolean => id.startsWith(PREFIX)
