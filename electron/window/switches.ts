import { app } from 'electron'

/** Keeps whatever the command line already gives for the switch. */
function addTo(name: string, value: string, separator = ','): void {
  const values = [app.commandLine.getSwitchValue(name), value].filter(Boolean)
  app.commandLine.appendSwitch(name, values.join(separator))
}

/** Chromium's defaults suit a browser. This is one small page, with no network and a few beeps. */
export function slimChromium(): void {
  addTo('enable-features', 'NetworkServiceInProcess2')
  addTo('disable-features', 'AudioServiceOutOfProcess')
  // Without it, the page holds on to about 70 MB of garbage during a long game.
  addTo('js-flags', '--optimize-for-size', ' ')
}

/** Linux has no voices without it. Chromium leaves the speech service alone until the page asks for them. */
export const allowSpeech = (): void => app.commandLine.appendSwitch('enable-speech-dispatcher')
