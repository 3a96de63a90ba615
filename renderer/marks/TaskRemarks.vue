<script setup lang="ts">
import { computed } from 'vue'
import { firstDone, firstOf } from '../../shared/marks/attempts'
import type { TaskMarks } from '../../shared/marks/pages'
import { api } from '../api'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'

type Correction = TaskMarks['corrections'][number]

/** Marks that may be unfair, and that only an adult can judge. */
const { marks } = defineProps<{ marks: TaskMarks }>()
const session = useSession()
const screen = useScreen()

const counted = computed(() => marks.task.alsoRight ?? [])
const isCounted = ({ entryId, text }: Correction) =>
  counted.value.some((one) => one.entryId === entryId && one.text === text)

const toggle = (correction: Correction) =>
  screen.attempt(async () => {
    const { entryId, text } = correction
    const others = counted.value.filter((one) => one.entryId !== entryId)
    await api.setTask({
      ...marks.task,
      alsoRight: isCounted(correction) ? others : [...others, { entryId, text }],
    })
    screen.revision++
  })

const restarted = computed(() =>
  marks.pupils
    .filter(({ attempts }) => firstOf(attempts)?.isDone === false && firstDone(attempts))
    .map(({ playerId }) => session.nameOf(playerId)),
)
</script>

<template>
  <div v-if="marks.corrections.length + restarted.length > 0" class="note small on-screen">
    <label v-for="correction in marks.corrections" :key="correction.entryId" class="choice">
      <input type="checkbox" :checked="isCounted(correction)" @change="toggle(correction)" />
      {{ t('marks.alsoRight', { text: correction.text, was: correction.was }) }}
    </label>
    <p v-if="restarted.length > 0">{{ t('marks.restarted', { names: restarted.join(', ') }) }}</p>
  </div>
</template>

<style scoped>
.note {
  padding-block: var(--space-3);
}
.choice {
  display: flex;
}
</style>
