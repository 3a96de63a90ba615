export const EXPORT_FORMAT = 'guesswork-history'
export const EXPORT_VERSION = 1
