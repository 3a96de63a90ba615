import type { RoundView } from '../../shared/round/view'

/** Pitches in hertz, played one after another. */
const TUNES = {
  hit: [659, 880],
  miss: [233],
  step: [523],
  won: [523, 659, 784, 1047],
  clue: [349, 440, 349, 440],
  hint: [1319],
  lost: [392, 330, 262],
}
const NOTE_GAP_S = 0.09
const NOTE_LENGTH_S = 0.28
const VOLUME = 0.07
const REST_AFTER_MS = 2000

let audio: AudioContext | undefined
let restTimer: number | undefined

function play(pitches: readonly number[]): void {
  audio ??= new AudioContext()
  const context = audio
  void context.resume()
  for (const [index, frequency] of pitches.entries()) {
    const start = context.currentTime + index * NOTE_GAP_S
    const tone = new OscillatorNode(context, { type: 'triangle', frequency })
    const envelope = new GainNode(context, { gain: 0 })
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.012)
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_LENGTH_S)
    tone.connect(envelope).connect(context.destination)
    tone.start(start)
    tone.stop(start + NOTE_LENGTH_S)
  }
  // A running context keeps the CPU busy even in silence.
  clearTimeout(restTimer)
  restTimer = window.setTimeout(() => void context.suspend(), REST_AFTER_MS)
}

// After the paint: opening the audio device must not hold up the board.
export const sound = (tune: keyof typeof TUNES) =>
  requestAnimationFrame(() => setTimeout(() => play(TUNES[tune])))

export const soundHelp = (kind: 'clue' | 'hint'): void => void sound(kind)

export function soundMove({ status, guesses, task }: RoundView): void {
  const { hit, direction } = guesses.at(-1) ?? {}
  // No tune tells the room how a test is going.
  if (task?.isTest) sound('step')
  else if (status !== 'open') sound(status === 'won' ? 'won' : 'lost')
  else sound(hit ? 'hit' : direction ? 'step' : 'miss')
}
