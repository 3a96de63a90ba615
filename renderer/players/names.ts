import type { Player } from '../../shared/records'

export const fullName = ({ firstName, lastName }: Player): string => `${firstName} ${lastName}`.trim()
