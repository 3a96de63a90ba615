import { parentPort, workerData } from 'node:worker_threads'
import { createJobs, type Jobs } from './jobs'

const jobs = createJobs(workerData as string)

// A job that throws ends the worker, and the runner reports that to whoever is waiting.
parentPort?.on('message', async ({ id, name, args }: { id: number; name: keyof Jobs; args: unknown[] }) => {
  const job = jobs[name] as (...args: unknown[]) => Promise<unknown>
  parentPort?.postMessage({ id, value: await job(...args) })
})
