import { contextBridge, ipcRenderer } from 'electron'
import { CALL_NAMES, EVENT_CHANNEL, type Api, type AppEvent } from '../shared/api'

const calls = CALL_NAMES.map((name) => [name, (...args: unknown[]) => ipcRenderer.invoke(name, ...args)])

const onEvent: Api['onEvent'] = (listener) => {
  ipcRenderer.on(EVENT_CHANNEL, (_sender, event: AppEvent) => listener(event))
}

contextBridge.exposeInMainWorld('guesswork', { ...Object.fromEntries(calls), onEvent })
