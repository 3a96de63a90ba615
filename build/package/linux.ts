// The deb and the tar.gz, made with the system's own tools. electron-builder would download others for them.
import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { LICENSES_FILE } from './electron-builder.config'
import { packageFile, unpackedFolder } from './paths'

const DESKTOP_ENTRY = 'build/package/guesswork.desktop'
const ICONS = 'build/icons/png'

// Ubuntu 24.04 and Debian 13 renamed some libraries. Naming both keeps apt from choosing an emulator of ALSA.
const DEPENDS = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libudev1',
  'xdg-utils',
]

const output = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { encoding: 'utf8' }).trim()

function inEmptyFolder(work: (folder: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), 'guesswork-dist-'))
  try {
    work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** Whatever the umask was, every user can read the files and only their owner can change them. */
const shareWithAll = (folder: string) => output('chmod', '-R', 'u=rwX,go=rX', folder)

export function makeTarball(): string {
  const file = packageFile('tar.gz')
  inEmptyFolder((stage) => {
    const name = basename(file, '.tar.gz')
    cpSync(unpackedFolder, join(stage, name), { recursive: true })
    cpSync(DESKTOP_ENTRY, join(stage, name, 'guesswork.desktop'))
    cpSync(join(ICONS, '256x256.png'), join(stage, name, 'guesswork.png'))
    shareWithAll(stage)
    output('tar', '--owner=0', '--group=0', '--numeric-owner', '-czf', file, '-C', stage, name)
  })
  return file
}

function controlFile(root: string): string {
  const fields = {
    Package: manifest.name,
    // To dpkg, 1.0.0~beta comes before 1.0.0.
    Version: manifest.version.replace('-', '~'),
    Architecture: output('dpkg', '--print-architecture'),
    // dpkg insists on an address. `.invalid` is reserved, and reaches nobody.
    Maintainer: `${manifest.author} <nobody@guesswork.invalid>`,
    'Installed-Size': parseInt(output('du', '-sk', root)),
    Depends: DEPENDS.join(', '),
    Section: 'games',
    Priority: 'optional',
    Description: `${manifest.description}\n For families, children learning to spell, teachers and adults.`,
  }
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('')
}

export function makeDeb(): string {
  const file = packageFile('deb')
  inEmptyFolder((root) => {
    const copy = (from: string, to: string) => cpSync(from, join(root, to), { recursive: true })
    copy(unpackedFolder, 'opt/guesswork')
    copy(join(unpackedFolder, 'resources', LICENSES_FILE), 'usr/share/doc/guesswork/copyright')
    copy(DESKTOP_ENTRY, 'usr/share/applications/guesswork.desktop')
    for (const icon of readdirSync(ICONS)) {
      copy(join(ICONS, icon), `usr/share/icons/hicolor/${basename(icon, '.png')}/apps/guesswork.png`)
    }
    for (const folder of ['usr/bin', 'DEBIAN']) mkdirSync(join(root, folder))
    symlinkSync('/opt/guesswork/guesswork', join(root, 'usr/bin/guesswork'))
    writeFileSync(join(root, 'DEBIAN/control'), controlFile(root))
    shareWithAll(root)
    // Ubuntu 24.04 denies programs user namespaces. Chromium then builds its sandbox with this helper.
    chmodSync(join(root, 'opt/guesswork/chrome-sandbox'), 0o4755)
    output('dpkg-deb', '--root-owner-group', '-Zxz', '-z2', '--build', root, file)
  })
  return file
}
