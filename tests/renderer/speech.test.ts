import { expect, test } from 'vitest'
import { bestVoice } from '../../renderer/speech/voices'

const voice = (name, lang, more = {}) => ({ name, lang, localService: true, default: false, ...more })
const VOICES = [
  voice('Online', 'de-DE', { localService: false, default: true }),
  voice('Bad News', 'en-US'),
  voice('English (America)+Whisper', 'en-US'),
  voice('Caribbean', 'en-029'),
  voice('American', 'en-US'),
  voice('British', 'en_GB'),
  voice('Belgian', 'fr-BE'),
  voice('French', 'fr-FR'),
  voice('Latin American', 'es-419'),
  voice('Spanish', 'es'),
  voice('Nogai', 'nog'),
  voice('Bokmål', 'nb'),
]

test.each([
  ['en', ['en-GB'], 'British'],
  ['en', ['fr-BE', 'en'], 'American'],
  ['fr', ['en-US'], 'French'],
  ['fr', ['fr-BE'], 'Belgian'],
  ['es', [], 'Spanish'],
  ['no', [], 'Bokmål'],
  ['de', ['de-DE'], undefined],
  ['und', ['en-US'], undefined],
])('%s on a system in %j is spoken by %s', (language, system, name) => {
  expect(bestVoice(VOICES, language, system)?.name).toBe(name)
})
