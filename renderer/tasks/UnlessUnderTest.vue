<script setup lang="ts">
import { api } from '../api'
import { t } from '../i18n'
import { useRound } from '../play/useRound'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import { useLoaded } from '../ui/composables'
import EmptyState from '../ui/EmptyState.vue'

/** Shows its slot, unless the current player is in the middle of a test on this list or, without one, on any. */
const { listId } = defineProps<{ listId?: string }>()
const session = useSession()
const screen = useScreen()
const play = useRound()
const isHidden = useLoaded(async () => {
  const [wanted, { playerId }] = [listId, session.data]
  const { view } = play
  // Its first word may be on the board with no answer yet.
  const isAsked = view?.task?.isTest && view.status === 'open' && view.playerId === playerId
  const { listsUnderTest } = await api.getWork(playerId)
  return [...listsUnderTest, ...(isAsked ? [view.list?.id] : [])].some((id) => !wanted || id === wanted)
})
</script>

<template>
  <EmptyState v-if="isHidden" :title="t('marks.hidden', { name: session.nameOf(session.data.playerId) })">
    <p class="muted">{{ t('marks.hiddenText') }}</p>
    <button class="button primary" @click="screen.dialog = 'today'">{{ t('work.back') }}</button>
  </EmptyState>
  <slot v-else-if="isHidden === false" />
</template>
