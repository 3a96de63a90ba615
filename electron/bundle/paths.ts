import { app } from 'electron'
import { join } from 'node:path'

/** A file of the build, in a checkout and in a package alike. */
export const bundled = (...parts: string[]): string => join(app.getAppPath(), 'out', ...parts)
