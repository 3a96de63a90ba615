import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const forbid = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
})

export default ts.config(
  { ignores: ['out', 'release', 'test-results', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['build/**', 'electron/**', 'tests/**'], languageOptions: { globals: globals.node } },
  {
    files: ['shared/**'],
    rules: {
      ...forbid('^(?!\\.|zod(/mini)?$)|/(electron|renderer|build)/', 'shared/ imports only itself and zod.'),
      'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer', 'performance', 'crypto'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take randomness as an argument.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Take the time as an argument.',
        },
      ],
    },
  },
  { files: ['electron/**'], rules: forbid('/renderer/', 'electron/ never imports renderer/.') },
  {
    files: ['renderer/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      ...forbid('^(electron$|node:)|/electron/', 'renderer/ reaches main only through the Api.'),
      'vue/no-v-html': 'error',
    },
  },
)
