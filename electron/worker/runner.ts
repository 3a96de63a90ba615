import { Worker } from 'node:worker_threads'
import type { Jobs } from './jobs'

const IDLE_MS = 30_000

/** Starts the worker on first use, and ends it when it has been idle, which returns its memory. */
export function jobsInWorker(script: string, packsFolder: string): Jobs {
  const waiting = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>()
  let worker: Worker | undefined
  let idleTimer: NodeJS.Timeout | undefined
  let nextId = 0

  function stop(): void {
    void worker?.terminate()
    worker = undefined
  }

  function start(): Worker {
    const started = new Worker(script, { workerData: packsFolder })
    started.on('message', ({ id, value }: { id: number; value: unknown }) => {
      waiting.get(id)?.resolve(value)
      waiting.delete(id)
      if (waiting.size === 0) idleTimer = setTimeout(stop, IDLE_MS).unref()
    })
    started.on('error', (error) => {
      stop()
      for (const { reject } of waiting.values()) reject(error)
      waiting.clear()
    })
    return started
  }

  function remote<Name extends keyof Jobs>(name: Name): Jobs[Name] {
    const run = (...args: unknown[]): Promise<unknown> =>
      new Promise((resolve, reject) => {
        clearTimeout(idleTimer)
        waiting.set(++nextId, { resolve, reject })
        worker ??= start()
        worker.postMessage({ id: nextId, name, args })
      })
    return run as Jobs[Name]
  }

  return {
    hint: remote('hint'),
    review: remote('review'),
    readList: remote('readList'),
    workbook: remote('workbook'),
  }
}
