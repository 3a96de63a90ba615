// Real Syncthings that keep copies of one folder in step. They know of nothing but each other, on loopback.
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, watch, writeFileSync, type FSWatcher } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { end } from '../../build/run/virtual-display'

const OPTIONS = {
  globalAnnounceEnabled: false,
  localAnnounceEnabled: false,
  relaysEnabled: false,
  natEnabled: false,
  stunKeepaliveStartS: 0,
  urAccepted: -1,
  crashReportingEnabled: false,
  autoUpgradeIntervalH: 0,
  startBrowser: false,
  reconnectionIntervalS: 5,
}

export function requireSyncthing(): void {
  if (spawnSync('syncthing', ['--version']).error)
    throw new Error('This test needs `syncthing` on the PATH. On Debian or Ubuntu: apt install syncthing')
}

/** All are held at once, so that no two are the same. */
async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => (server.address() as AddressInfo).port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

export class Syncthing {
  /** Its copy of the folder. */
  readonly folder: string
  /** Every name that the copy has had, since the app might remove a conflict copy before the test looks. */
  readonly everSeen = new Set<string>()
  private readonly home: string
  private readonly address: string
  private readonly id: string
  private readonly watcher: FSWatcher
  private process?: ChildProcess

  constructor(root: string, port: number) {
    this.folder = join(root, 'copy')
    this.home = join(root, 'home')
    this.address = `tcp://127.0.0.1:${port}`
    mkdirSync(join(this.folder, '.stfolder'), { recursive: true })
    const flags = [`--home=${this.home}`, '--skip-port-probing', '--no-default-folder']
    execFileSync('syncthing', ['generate', ...flags], { stdio: 'pipe' })
    this.id = execFileSync('syncthing', [`--home=${this.home}`, '--device-id'], { encoding: 'utf8' }).trim()
    this.watcher = watch(this.folder, (_event, name) => name && this.everSeen.add(name))
  }

  /** Replaces the generated settings, which would look for devices on the internet. */
  configure(all: readonly Syncthing[]): void {
    const options = Object.entries({ ...OPTIONS, listenAddress: this.address })
    const lines = [
      '<configuration version="36">',
      `<folder id="class" path="${this.folder}" rescanIntervalS="5" fsWatcherEnabled="true" fsWatcherDelayS="1">`,
      ...all.map(({ id }) => `<device id="${id}"/>`),
      // At 0 it would settle conflicts without leaving a copy.
      '<maxConflicts>-1</maxConflicts>',
      '</folder>',
      ...all.map(({ id, address }) => `<device id="${id}"><address>${address}</address></device>`),
      '<gui enabled="false"/>',
      `<options>${options.map(([name, value]) => `<${name}>${value}</${name}>`).join('')}</options>`,
      '</configuration>',
    ]
    writeFileSync(join(this.home, 'config.xml'), lines.join('\n'))
  }

  start(): void {
    this.process ??= spawn('syncthing', ['serve', `--home=${this.home}`, '--no-browser', '--no-restart'], {
      // Without STMONITORED it starts a second process, which would outlive this one.
      env: { ...process.env, STMONITORED: '1', STNOUPGRADE: '1' },
      stdio: 'ignore',
    })
  }

  async stop(): Promise<void> {
    const running = this.process
    this.process = undefined
    if (running) await end(running)
  }

  async dispose(): Promise<void> {
    this.watcher.close()
    await this.stop()
  }

  /** The text of each file by its name, with Syncthing's own unfinished ones. */
  files(): Record<string, string> {
    const names = readdirSync(this.folder).filter((name) => name !== '.stfolder')
    try {
      return Object.fromEntries(names.map((name) => [name, readFileSync(join(this.folder, name), 'utf8')]))
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return this.files()
      throw error
    }
  }
}

export async function startSyncthings(root: string, count: number): Promise<Syncthing[]> {
  const all = (await freePorts(count)).map((port, at) => new Syncthing(join(root, String(at)), port))
  for (const one of all) one.configure(all)
  for (const one of all) one.start()
  return all
}
