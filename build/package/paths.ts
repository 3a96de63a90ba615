// Where electron-builder puts things on this system.
import { dirname, join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }

const { platform, arch } = process
const system = platform === 'darwin' ? 'mac' : platform === 'win32' ? 'win' : 'linux'

const folderName = [system, arch !== 'x64' && arch, system !== 'mac' && 'unpacked'].filter(Boolean).join('-')
export const unpackedFolder = join('release', folderName)

export const packageFile = (extension: string): string =>
  join('release', `${manifest.name}-${manifest.version}-${system}-${arch}.${extension}`)

/** The program in a folder that holds the app. */
export function executableIn(folder: string): string {
  if (system === 'mac') return join(folder, 'Guesswork.app', 'Contents', 'MacOS', 'Guesswork')
  return join(folder, system === 'win' ? 'Guesswork.exe' : 'guesswork')
}

export const resourcesOf = (executable: string): string =>
  join(dirname(executable), system === 'mac' ? '../Resources' : 'resources')
