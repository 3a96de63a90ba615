import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { AppDialog, CallName } from '../../shared/api'
import { GAME_IDS, type GameId, type Tab } from '../../shared/choices'
import { explain, t } from '../i18n'

export const isGame = (tab: string): tab is GameId => (GAME_IDS as readonly string[]).includes(tab)

export interface Question {
  title: string
  text: string
  yes: string
  no: string
}

/** What is in view around the content: the tab, app-wide dialogs, and the outcome of the last action. */
export const useScreen = defineStore('screen', () => {
  const tab = shallowRef<Tab>('hangman')
  const dialog = shallowRef<AppDialog>()
  const question = shallowRef<Question & { answer(yes: boolean): void }>()
  const report = shallowRef<{ text: string; failed: boolean }>()
  const progress = shallowRef<{ call: CallName; fraction: number }>()

  function ask(asked: Question): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        question.value = undefined
        resolve(yes)
      }
      question.value = { ...asked, answer }
    })
  }

  const askToDelete = (name: string, text: string): Promise<boolean> =>
    ask({ title: t('app.deleteTitle', { name }), text, yes: t('app.delete'), no: t('app.cancel') })

  function fail(error: unknown): void {
    report.value = { text: explain(error), failed: true }
  }

  /** Runs an action that has no place of its own to report in. A text that it returns is shown as its outcome. */
  async function attempt(action: () => Promise<unknown>): Promise<void> {
    report.value = undefined
    try {
      const text = await action()
      if (typeof text === 'string') report.value = { text, failed: false }
    } catch (error) {
      fail(error)
    } finally {
      progress.value = undefined
    }
  }

  return { tab, dialog, question, report, progress, ask, askToDelete, fail, attempt }
})
