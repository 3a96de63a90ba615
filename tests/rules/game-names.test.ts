import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint({ overrideConfigFile: 'build/config/eslint.config.js' })

test.each([
  ['shared/x.ts', "export const is = (game: string) => game === 'phrase'", 1],
  ['electron/x.ts', "export const is = (game: string) => ['word', 'spell'].includes(game)", 2],
  ['renderer/OneView.vue', `<template><p v-if="$attrs.game !== 'letter'" /></template>`, 1],
  ['renderer/x.ts', "export const first = 'hangman'", 0],
])('ESLint refuses a comparison with the name of a game in %s', async (filePath, code, faults) => {
  const [{ messages }] = await eslint.lintText(code, { filePath })
  expect(messages.filter(({ message }) => message.startsWith('Ask the game'))).toHaveLength(faults)
})
