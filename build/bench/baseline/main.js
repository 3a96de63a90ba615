// The least that an Electron + Vue app can be, in a window of Guesswork's size.
import { app, BrowserWindow } from 'electron'

app.whenReady().then(() => new BrowserWindow({ width: 1080, height: 760 }).loadFile('page/index.html'))
