import { createBirpc, type BirpcReturn } from 'birpc'
import { Worker } from 'node:worker_threads'
import type { Jobs } from './jobs'

const IDLE_MS = 30_000

/** Starts the worker on first use, and ends it when it has been idle, which returns its memory. */
export function jobsInWorker(script: string, packsFolder: string): Jobs {
  let remote: BirpcReturn<Jobs> | undefined
  let running = 0
  let idleTimer: NodeJS.Timeout | undefined

  function start(): BirpcReturn<Jobs> {
    const worker = new Worker(script, { workerData: packsFolder }).on('error', stop)
    const channel = { post: worker.postMessage.bind(worker), on: worker.on.bind(worker, 'message') }
    return createBirpc<Jobs>({}, { ...channel, off: () => void worker.terminate(), timeout: -1 })
  }

  function stop(error?: Error): void {
    remote?.$close(error)
    remote = undefined
  }

  function run(name: keyof Jobs, args: Parameters<Jobs[keyof Jobs]>): Promise<unknown> {
    clearTimeout(idleTimer)
    running++
    return (remote ??= start()).$call(name, ...args).finally(() => {
      if (--running === 0) idleTimer = setTimeout(stop, IDLE_MS).unref()
    })
  }

  return new Proxy({} as Jobs, {
    get:
      (_, name: keyof Jobs) =>
      (...args: Parameters<Jobs[keyof Jobs]>) =>
        run(name, args),
  })
}
