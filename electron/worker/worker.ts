import { createBirpc } from 'birpc'
import { parentPort, workerData } from 'node:worker_threads'
import { createJobs } from './jobs'

createBirpc(createJobs(workerData as string), {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
})
