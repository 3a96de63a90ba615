import { contextBridge, ipcRenderer } from 'electron'
import type { Api, CallName } from '../shared/api'
import { EVENT_CHANNEL, type Answer } from '../shared/ipc/events'
import type { AppEvent } from '../shared/api'

/** The build fills these in, so that the calls' schemas stay out of the preload. */
declare const CALL_NAMES: CallName[]

const listeners: ((event: AppEvent) => void)[] = []
const emit = (event: AppEvent): void => listeners.forEach((listener) => listener(event))
ipcRenderer.on(EVENT_CHANNEL, (_sender, event: AppEvent) => emit(event))

async function call(name: CallName, args: unknown[]) {
  const { session, ...result } = (await ipcRenderer.invoke(name, ...args)) as Answer
  if (session) emit({ type: 'session', session })
  return result
}

const calls = CALL_NAMES.map((name) => [name, (...args: unknown[]) => call(name, args)])
const onEvent: Api['onEvent'] = (listener) => void listeners.push(listener)

contextBridge.exposeInMainWorld('guesswork', { ...Object.fromEntries(calls), onEvent })
