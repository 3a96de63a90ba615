<script setup lang="ts">
import { api } from '../api'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import { useLoaded } from '../ui/composables'
import EmptyState from '../ui/EmptyState.vue'

/** Shows its slot, unless the current player is in the middle of a test on this list or, without one, on any. */
const { listId } = defineProps<{ listId?: string }>()
const session = useSession()
const screen = useScreen()
const isHidden = useLoaded(async () => {
  const [wanted, work] = [listId, api.getWork(session.data.playerId)]
  return (await work).listsUnderTest.some((id) => !wanted || id === wanted)
})
</script>

<template>
  <EmptyState v-if="isHidden" :title="t('marks.hidden', { name: session.nameOf(session.data.playerId) })">
    <p class="muted">{{ t('marks.hiddenText') }}</p>
    <button class="button primary" @click="screen.dialog = 'today'">{{ t('work.back') }}</button>
  </EmptyState>
  <slot v-else-if="isHidden === false" />
</template>
