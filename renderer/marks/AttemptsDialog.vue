<script setup lang="ts">
import { FileText } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { firstOf, type Attempt } from '../../shared/marks/attempts'
import type { TaskMarks } from '../../shared/marks/pages'
import { api } from '../api'
import { t, weekdayAndDay } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import BaseDialog from '../ui/BaseDialog.vue'
import { useSubmit } from '../ui/composables'
import { once } from '../ui/double-clicks'
import SelectField from '../ui/SelectField.vue'
import MarkText from './MarkText.vue'
import MissedWords from './MissedWords.vue'

const { playerId, attempts, marks } = defineProps<{
  playerId: string
  attempts: Attempt[]
  marks: TaskMarks
}>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()
const screen = useScreen()
const { refusal, submit } = useSubmit()

const givingId = shallowRef<string>()
const receiver = shallowRef('')
/** Those whom the task was for come first. */
const others = computed(() => {
  const rank = (id: string): number => Number(!marks.task.playerIds.includes(id))
  return session.pupils.flatMap(({ id }) => (id === playerId ? [] : id)).sort((a, b) => rank(a) - rank(b))
})

const toggleAside = ({ id, isAside }: Attempt) =>
  submit(async () => {
    await api.setAttemptAside(id, !isAside)
    screen.revision++
  })

const give = ({ id }: Attempt) =>
  submit(async () => {
    await api.giveAttempt(id, playerId, receiver.value).finally(() => (screen.progress = undefined))
    screen.report = { text: t('marks.given', { name: session.nameOf(receiver.value) }), failed: false }
    screen.revision++
    emit('close')
  })
</script>

<template>
  <BaseDialog
    class="attempts"
    :title="t('marks.attemptsOf', { name: session.nameOf(playerId) })"
    :refusal="refusal"
    @close="emit('close')"
  >
    <p v-if="attempts.length === 0" class="muted">{{ t('marks.noAttempts') }}</p>
    <section
      v-for="(attempt, at) in attempts"
      :key="attempt.id"
      class="card"
      :aria-labelledby="`attempt-${at}`"
    >
      <div class="row">
        <p :id="`attempt-${at}`" class="grow about">
          <MarkText :mark="attempt" :is-past="false" /> {{ weekdayAndDay(attempt.day) }}
          <b v-if="attempt.isAside" class="muted">· {{ t('marks.aside') }}</b>
          <b v-else-if="attempt === firstOf(attempts)">· {{ t('marks.counts') }}</b>
        </p>
        <button type="button" class="button" @click="once($event, () => toggleAside(attempt))">
          {{ t(attempt.isAside ? 'marks.countAgain' : 'marks.setAside') }}
        </button>
        <button v-if="others.length > 0" type="button" class="button" @click="givingId = attempt.id">
          {{ t('marks.give') }}
        </button>
      </div>
      <MissedWords :answers="attempt.answers" :language="marks.language" />
      <div v-if="givingId === attempt.id" class="row giving">
        <SelectField
          v-model="receiver"
          class="grow"
          :label="t('marks.giveTo')"
          :options="others"
          :name-of="session.nameOf"
        />
        <button type="button" class="button primary" :disabled="!receiver" @click="give(attempt)">
          {{ t('marks.giveYes') }}
        </button>
      </div>
    </section>
    <template #actions>
      <button type="button" class="button" @click="screen.openMarks({ of: 'player', id: playerId })">
        <FileText />{{ t('marks.report') }}
      </button>
    </template>
  </BaseDialog>
</template>

<style scoped>
dialog.attempts {
  width: 44rem;
}
.card {
  padding-block: var(--space-5);
}
.about {
  flex-basis: 14rem;
}
.giving {
  align-items: end;
  margin-top: var(--space-4);
}
</style>
