import { describe, expect, test } from 'vitest'
import { listToJson } from '../../electron/lists/write'
import { doubts, read, refusal, shown, skips, workbook } from '../fixtures/word-lists/helpers'

const WEEKS = ['lamb', 'comb', 'limb', 'wren', 'wrap', 'wrist']
const PAIRS = ['heron <it wades, then strikes>', 'newt <it lives in ponds>', 'eel <it is long>']
const FRENCH = ['chat <cat>', 'chien <dog>', 'oiseau <bird>']

/** Each section's name with its words. */
const parts = ({ sections, entries }) =>
  sections.map(
    (name, index) => `${name}: ${entries.flatMap(({ text, section }) => (section === index ? text : []))}`,
  )

describe('a file of two weeks', () => {
  const [first, second] = ['lamb\ncomb\nlimb', 'wren\nwrap\nwrist']
  const numbered = (words) => words.replace(/^/gm, (_, at) => `${Math.round(at / 5) + 1}. `)
  const bullets = (words) => words.replace(/^/gm, '- ')

  test.each([
    [`Week 1\n${first}\nWeek 2\n${second}`],
    [`Week 1\n\n${first}\n\n\nWeek 2\n\n${second}\n`.replaceAll('\n', '\r\n')],
    [`Week 1\n${first}\nWeek 2\n${second}`.replaceAll('\n', '\n\n')],
    [`Year 3 spellings\nName: ________\n\nWeek 1\n${first}\nTest on Friday\n\nWeek 2\n${second}\nGood luck!`],
    [`Week 1\nTest on Friday\n${first}\n\nWeek 2\nPlease practise every night.\n${second}`],
    [`Week 1\nThe b is silent\n${numbered(first)}\n\nWeek 2\nwr at the start\n${numbered(second)}`],
    [`Week 1\nThe b is silent\n${first}\n\nWeek 2\nThe w is silent\n${second}`],
    [`Week 1\nSilent b\n${first}\n\nWeek 2\nSilent w\n${second}`],
    [`Week 1\nlamb\ncomb\nChallenge words\nlimb\nWeek 2\nwren\nwrap\nBonus:\nwrist`],
    [`Week 1\n${numbered(first)}\nWeek 2\n${second}`],
    ['Week 1: lamb, comb, limb\nWeek 2: wren, wrap, wrist'],
    ['Week 1 - lamb, comb, limb.\n\nWeek 2 - wren, wrap, and wrist.'],
    ['Week 1: lamb; comb; limb\nWeek 2: wren; wrap; wrist'],
    ['Ponds report\nWeek 1:\u00a0lamb, comb, limb\nWeek 2: wren, wrap, wrist\nSigned by: ______'],
    ['"Week 1: lamb"," comb"," limb"\n"Week 2: wren"," wrap"," wrist"'],
    [`---\ntitle: Vocab\n---\n# Week 1\n${first}\n# Week 2\nwren\nwrap\nBonus words: wrist`],
    ['Week 1: lamb comb limb\nWeek 2: wren wrap wrist'],
    ['Week 1\nlamb, comb, limb\n\nWeek 2\nwren, wrap, wrist'],
    ['Week 1,lamb,comb,limb\nWeek 2,wren,wrap,wrist'],
    ['Week 1\tlamb, comb, limb\nWeek 2\twren, wrap, wrist'],
    ['Week 1,lamb\nWeek 1,comb\nWeek 1,limb\nWeek 2,wren\nWeek 2,wrap\nWeek 2,wrist'],
    ['Week 1;lamb\n;comb\n;limb\nWeek 2;wren\n;wrap\n;wrist'],
    ['Week,Word\n1,lamb\n1,comb\n1,limb\n2,wren\n2,wrap\n2,wrist'],
    [
      `# Spellings\n\nLearn them, then ask for a test.\n\n## Week 1\n\n${bullets(first)}\n\n---\n\n## Week 2\n> Harder ones\n\n${bullets(second)}`,
    ],
    [`**Week 1**\n${bullets(first)}\n\n**Week 2**\n${bullets(second)}`],
    [`Week 1\n======\n${first}\n\nWeek 2\n------\n${second}`],
    ['- Week 1\n  - lamb\n  - comb\n  - limb\n- Week 2\n  - wren\n  - wrap\n  - wrist'],
    ['{"Week 1": ["lamb", "comb", "limb"], "Week 2": ["wren", "wrap", "wrist"]}'],
    [
      '[{"title":"Week 1","words":["lamb","comb","limb"]},{"title":"Week 2","words":["wren","wrap","wrist"]}]',
    ],
    [`Week 1: mb\n${first}\nWeek 2: wr, kn\n${second}`, 'Week 1: mb', 'Week 2: wr, kn'],
    [`WEEK ONE\n${first}\nWEEK TWO\n${second}`, 'WEEK ONE', 'WEEK TWO'],
    [`Monday\n${first}\nTuesday\n${second}`, 'Monday', 'Tuesday'],
    [`3 May\n${first}\n10 May\n${second}`, '3 May', '10 May'],
    [`Semana 1\n${first}\nSemana 2\n${second}`, 'Semana 1', 'Semana 2'],
    [`Sheep\n${first}\n\nBirds\n${second}`, 'Sheep', 'Birds'],
    [`SHEEP\n${first}\nBIRDS\n${second}`, 'SHEEP', 'BIRDS'],
    [`[Sheep]\n${first}\n== Birds ==\n${second}`, 'Sheep', 'Birds'],
    ['Sheep: lamb, comb, limb\nBirds: wren, wrap, wrist', 'Sheep', 'Birds'],
  ])('%j', async (text, one = 'Week 1', two = 'Week 2') => {
    const reading = await read(text)
    expect(shown(reading)).toEqual(WEEKS)
    expect(parts(reading)).toEqual([`${one}: lamb,comb,limb`, `${two}: wren,wrap,wrist`])
  })

  test.each([
    ['Monday', 'Tuesday', 'Wednesday'],
    ['Week 1', 'Week 2', 'Week 3'],
    ['Easy', 'Harder', 'Second grade'],
  ])('has a column for each of %s, %s and %s', async (...names) => {
    const reading = await read(`${names}\nlamb,wren,knot\ncomb,wrap,\n,wrist,`)
    expect(parts(reading)).toEqual([
      `${names[0]}: lamb,comb`,
      `${names[1]}: wren,wrap,wrist`,
      `${names[2]}: knot`,
    ])
  })

  test('has a sheet for each', async () => {
    const file = await workbook({ 'Week 1': [['Word'], ['lamb']], 'Week 2': [['Word'], ['wren'], ['wrap']] })
    expect(parts(await read(file))).toEqual(['Week 1: lamb', 'Week 2: wren,wrap'])
    expect(shown(await read(file, { sheet: 1 }))).toEqual(['wren', 'wrap'])
  })

  test('keeps what a skipped line would give, and its week', async () => {
    const { skipped } = await read('Week 1\nlamb\ncomb\nWeek 2\nlamb\nwren\nTest on Friday')
    expect(skipped.map(({ reason, entry }) => [reason.code, entry.text, entry.section])).toEqual([
      ['heading', 'Week 1', 0],
      ['heading', 'Week 2', 1],
      ['duplicate', 'lamb', 1],
      ['note', 'Test on Friday', 1],
    ])
  })
})

test.each([
  [['Monday', 'Tuesday', 'Wednesday']],
  [['Wednesday', 'because', 'February', 'friend']],
  [['lamb', 'ice cream', 'New York City', 'wren', 'A Black Cat']],
  [['der Hund', 'die Katze', 'Haus', 'laufen', 'schnell']],
  [['test', 'week', 'homework', 'second grade', 'test tube']],
  [['well-known', 'ice-cream', 'x-ray', "mother-in-law's"]],
  [['<b>bold</b>', '<i>slanted</i>', '<img src=x alt=y>']],
  [['<b>one</b> and <b>two</b>']],
  [['AC/DC', 'km/h', 'C++', 'R&B']],
  [['Practice makes perfect', 'A week is a long time', 'Actions speak louder than words']],
  [['The cat sat on the mat.', 'We went to the park.', 'Is it raining?']],
  [['Mission: Impossible', 'The Lion King', 'Back to the Future']],
  [['English', 'French', 'Dutch']],
])('takes nothing from %j', async (lines) => {
  expect(shown(await read(lines.join('\n')))).toEqual(lines)
})

describe('a clue on only some lines', () => {
  test.each([' - ', ' – ', '—', ': ', ' = ', '\t', ', ', ';', ' -> '])('after %j', async (mark) => {
    const reading = await read(`lamb\nsea lion\nwren\nnewt${mark}It lives in ponds\neel`)
    expect(shown(reading)).toEqual(['lamb', 'sea lion', 'wren', 'newt <It lives in ponds>', 'eel'])
  })

  test('beside a run of words', async () => {
    expect(shown(await read('lamb, comb, wren\nnewt - wet'))).toEqual(['lamb', 'comb', 'wren', 'newt <wet>'])
  })

  test('far down a long list', async () => {
    const words = Array.from({ length: 500 }, (_, index) => `w${index}x`)
    expect(shown(await read(`${words.join('\n')}\nnewt - wet`)).at(-1)).toBe('newt <wet>')
  })
})

test.each([
  'heron - it wades, then strikes\nnewt: it lives in ponds\neel = it is long',
  'heron (it wades, then strikes)\nnewt (it lives in ponds)\neel (it is long)',
  'heron\nit wades, then strikes\n\nnewt\nit lives in ponds\n\neel\nit is long',
  'heron (n.) it wades, then strikes\nnewt (noun) it lives in ponds\neel [n] it is long',
  'heron (n.): it wades, then strikes\nnewt (n., adj.): it lives in ponds\neel /iːl/ (n): it is long',
  '1. **heron**: it wades, then strikes\n2. **newt:** it lives in ponds\n3. **eel** it is *long*',
  '# Ponds\n\nSome words, for you to learn.\n\n* __heron__ — it wades, then strikes\n* [newt](n.md) — it lives in ponds\n* `eel` — it is long',
  '- heron\n  - it wades, then strikes\n- newt\n  - it lives in ponds\n- eel\n  - it is long',
  'Unit 1 - Ponds\nheron - it wades,\n   then strikes\nnewt - it lives in ponds\nUnit 2 - Rivers\neel - it is long',
  '## A\n\n| # | Word | Type | Meaning |\n|--|--|--|--|\n| 1 | **heron** | n. | it wades,<br>then strikes |\n\nNow the rest.\n\nClue | Word\n:-- | --:\nit lives in ponds | newt\nit is long | eel',
  ...['///', ' :: ', ' ~ ', '##', ' >> ', '||', '@', ' / ', '-'].map(
    (mark) => `heron${mark}it wades, then strikes\nnewt${mark}it lives in ponds\neel${mark}it is long`,
  ),
  ...[
    ['\t', ';'],
    [' - ', '; '],
    ['::', '##'],
    ['\t', '|'],
    ['=', ';\n'],
    ['\t', '\n\n'],
    ['\t', '\n---\n'],
  ].map(
    ([mark, end]) =>
      `heron${mark}it wades, then strikes${end}newt${mark}it lives in ponds${end}eel${mark}it is long${end}`,
  ),
  'heron\tit wades, then strikes\nnewt\tit\nlives in ponds\neel\tit is long',
  'heron\tit wades,\nthen strikes\nnewt\tit lives in ponds\neel\tit is long',
  '#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"a#1"\tBasic\tPonds\t<b>heron</b>[sound:h.mp3]\t"<div class=""x"">it wades,</div>then&nbsp;strikes"\tbird\nb2\tBasic\tPonds\tnewt\tit lives<br>in ponds<img src=n.png>\t\nc3\tBasic\tPonds\t&#101;el\tit is long\tfish',
  '#separator:Pipe\n#columns:Back|Front\nit wades, then strikes|heron\nit lives in ponds|newt\nit is long|eel',
  '<b>heron</b>\tit wades,<br>then strikes\nnewt\tit lives in ponds\neel\tit is long',
  '[{"id":1,"word":"heron","definition":"it wades, then strikes"},{"id":2,"word":"newt","definition":"it lives in ponds"},{"id":3,"word":"eel","definition":"it is long"}]',
  '{"name":"Ponds","words":[{"hint":"it wades, then strikes","term":"heron"},{"hint":"it lives in ponds","term":"newt"},{"hint":"it is long","term":"eel"}]}',
  '[["heron","it wades, then strikes"],["newt","it lives in ponds"],["eel","it is long"]]',
  '{"heron":"it wades, then strikes","newt":"it lives in ponds","eel":"it is long"}',
  'heron,n.,"it wades, then strikes"\nnewt,n.,it lives in ponds\neel,n.,it is long',
])('reads the clues of %j', async (text) => {
  expect(shown(await read(text))).toEqual(PAIRS)
})

test.each([
  'French,English\nchat,cat\nchien,dog\noiseau,bird',
  'français;anglais\nchat;cat\nchien;dog\noiseau;bird',
  'Swahili\tSuomi\nchat\tcat\nchien\tdog\noiseau\tbird',
  'fr,en\nchat,cat\nchien,dog\noiseau,bird',
  'French word,English translation\nchat,cat\nchien,dog\noiseau,bird',
  'French - English\nchat - cat\nchien - dog\noiseau - bird',
  'Pets\nFrench,English\nchat,cat\nchien,dog\n\nWild\nFrench,English\noiseau,bird',
  'chat,cat;chien,dog;oiseau,bird',
  'chat - cat, chien - dog, oiseau - bird',
  'chat--cat\nchien--dog\noiseau--bird',
  '```json\n{"chat":{"definition":"cat"},"chien":{"definition":"dog"},"oiseau":"bird"}\n```',
  'chat\tcat,chien\tdog,oiseau\tbird',
  'chat (m) = cat\nchien {m} = dog\noiseau (nm) = bird',
])('reads the translations of %j', async (text) => {
  expect(shown(await read(text))).toEqual(FRENCH)
})

describe('marks', () => {
  test.each([
    ['rhyme*', 'rhyme'],
    ['*rhyme', 'rhyme'],
    ['rhyme •', 'rhyme'],
    ['**rhyme** †', 'rhyme'],
    ['rhyme (v.)', 'rhyme'],
    ['rhyme n.', 'rhyme'],
    ['(to) rhyme', 'rhyme'],
    ['quiet(ly)', 'quiet', 'quietly'],
    ['fo(u)r', 'for', 'four'],
    ['(un)kind', 'kind', 'unkind'],
    ['ship (–ped, –ment)', 'ship', 'shipped', 'shipment'],
    ['goose/geese', 'goose', 'geese'],
    ['goose / geese*', 'goose', 'geese'],
    ['sing/sang/sung', 'sing', 'sang', 'sung'],
    ['amigo/a', 'amigo', 'amiga'],
  ])('%s', async (written, ...words) => {
    for (const between of ['\n', ', ']) {
      const reading = await read(['lamb', 'comb', written, 'wren'].join(between))
      expect(shown(reading)).toEqual(['lamb', 'comb', ...words, 'wren'])
      expect(doubts(reading)).toContain(words.length > 1 ? 'severalForms' : 'marksTakenOff')
      expect(reading.entries[2].written).toBe(written)
    }
  })

  test('a pronoun in brackets is none, but an optional part of its word', async () => {
    expect(shown(await read('(se) laver - to wash\nlire - to read'))).toEqual([
      '(se) laver <to wash>',
      'lire <to read>',
    ])
  })

  test('are named, and can be kept', async () => {
    const text = 'lamb*\ncomb (n.)\nwren'
    expect((await read(text)).doubts).toEqual([{ code: 'marksTakenOff', params: { marks: '* (n.)' } }])
    expect(shown(await read(text, { keepMarks: true }))).toEqual(text.split('\n'))
  })

  test('a line that explains them is a note', async () => {
    const reading = await read('lamb*\ncomb\nwren\nwrap\n\n* = challenge word')
    expect([shown(reading), skips(reading)]).toEqual([['lamb', 'comb', 'wren', 'wrap'], ['6 note']])
  })
})

test('a cloze note of Anki gives its gap as the word', async () => {
  const reading = await read('#separator:tab\n#html:true\nA {{c1::newt}} lives in ponds\t\nheron\tit wades')
  expect(shown(reading)).toEqual(['newt <A … lives in ponds>', 'heron <it wades>'])
})

test('typed separators are followed', async () => {
  const options = { separator: 'custom', customSeparator: ' is ', rowSeparator: ' and ' }
  expect(shown(await read('chat is cat and chien is dog and oiseau is bird', options))).toEqual(FRENCH)
})

test('an export keeps its identity and earlier spellings', async () => {
  const entries = [{ text: 'friend', was: ['freind'] }]
  const list = { id: crypto.randomUUID(), name: 'Week 1', language: 'en', entries }
  expect(await read(listToJson(list))).toMatchObject(list)
  const damaged = await read(listToJson({ ...list, id: '../x', entries: [{ text: 'friend', was: [4, ''] }] }))
  expect([damaged.id, damaged.entries]).toEqual([undefined, [{ line: 1, text: 'friend' }]])
})

test('half a JSON array is refused', async () => {
  expect(await refusal('["lamb", "co')).toBe('damagedFile')
})

test.each([
  [
    '### heron\nIt wades.\n\n### newt\n\nIt lives in ponds.\n',
    ['heron <It wades.>', 'newt <It lives in ponds.>'],
  ],
  ['noun\ta naming word\nverb\ta doing word', ['noun <a naming word>', 'verb <a doing word>']],
  ['abandon v.\nable adj.\nabout prep., adv.', ['abandon', 'able', 'about']],
])('a glossary, grammar terms and several word classes are read: %j', async (text, entries) => {
  expect(shown(await read(text))).toEqual(entries)
})

test('a bare number in a column of weeks that has no header names its section', async () => {
  const first = WEEKS.flatMap((word) => [`Week 1,${word}`, `Week 1,${word}s`])
  expect((await read([...first, '2,knee'].join('\n'))).sections).toEqual(['Week 1', '2'])
})
