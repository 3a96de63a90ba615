import { readFileSync } from 'node:fs'
import { packageJson, packageText, SCOWL_VERSION, sourcePath } from './inputs'

const version = (name: string): string => packageJson<{ version: string }>(`${name}/package.json`).version
const shipped = (name: string, file: string): string => packageText(`${name}/${file}`)
// These two notices do not come with the data, so a copy is kept here.
const kept = (file: string): string => readFileSync(sourcePath('notices', file), 'utf8')

const notice = (title: string, use: string, text: string): string =>
  `${title}\n\n${use}\n\n${text.replaceAll('\r\n', '\n').trim()}\n`

/** The notice of each source by file name. Its first line is the source's name and version. */
export const licenses = (): Record<string, string> => ({
  scowl: notice(
    `SCOWL ${SCOWL_VERSION}`,
    "The large English list, the coach's English vocabulary, Word's dictionary, and how common a word is.",
    kept('scowl.txt'),
  ),
  cldr: notice(
    `Unicode CLDR ${version('cldr-annotations-full')}`,
    "The names of the pictures, and the coach's vocabulary in languages other than English.",
    shipped('cldr-annotations-full', 'LICENSE'),
  ),
  'fluent-emoji': notice(
    `Fluent Emoji Flat (Iconify package ${version('@iconify-json/fluent-emoji-flat')})`,
    'The pictures. https://github.com/microsoft/fluentui-emoji',
    kept('fluent-emoji.txt'),
  ),
  emojibase: notice(
    `Emojibase ${version('emojibase-data')}`,
    'The code of each picture.',
    shipped('emojibase-data', 'LICENSE'),
  ),
  'dale-chall': notice(
    `dale-chall ${version('dale-chall')}`,
    'Which English words children know.',
    shipped('dale-chall', 'license'),
  ),
  cuss: notice(`cuss ${version('cuss')}`, 'Filters the large English list.', shipped('cuss', 'license')),
  'naughty-words': notice(
    `naughty-words ${version('naughty-words')}`,
    'Filters the large English list; none of its words is included. © 2012–2020 Shutterstock, Inc.',
    'Creative Commons Attribution 4.0 International: https://creativecommons.org/licenses/by/4.0/',
  ),
})
