// The few texts that main shows itself. They have no plurals, so they need none of vue-i18n.
import { readFileSync } from 'node:fs'
import type { AppError, ErrorData } from '../../shared/errors'
import type { Language } from '../../shared/languages'
import en from '../../shared/locales/en.json'
import { bundled } from './paths'

export type Messages = typeof en

export const messagesIn = (language: Language): Messages =>
  language === 'en'
    ? en
    : (JSON.parse(readFileSync(bundled('locales', `${language}.json`), 'utf8')) as Messages)

export function errorData({ name, code, params }: AppError): ErrorData {
  const message = en.errors[code].replace(/\{(\w+)\}/g, (_match, key: string) => String(params[key]))
  return { name, message, code, params }
}
