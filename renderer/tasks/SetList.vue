<script setup lang="ts">
import { Users } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { ListSummary } from '../../shared/lists/list'
import { api } from '../api'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import { useLoaded } from '../ui/composables'
import SetListDialog from './SetListDialog.vue'

const { summary } = defineProps<{ summary: ListSummary }>()
const session = useSession()
const screen = useScreen()
const handOut = useLoaded(() => {
  // Loads again when the players change.
  void session.data.players
  return api.getHandOut()
})
const isOpen = shallowRef(false)

const label = computed(() => {
  const { tasks = [], everyone } = handOut.value ?? {}
  const n = tasks.filter(({ listId }) => listId === summary.id).length
  if (everyone?.listId === summary.id && n === session.data.players.length) return t('assign.forEveryone')
  return n > 0 ? t('assign.forSome', { n }) : t('assign.button')
})

function done(): void {
  screen.revision++
  isOpen.value = false
}
</script>

<template>
  <button class="button" @click="isOpen = true"><Users />{{ label }}</button>
  <SetListDialog
    v-if="isOpen && handOut"
    :list="summary"
    :hand-out="handOut"
    @close="isOpen = false"
    @set="done"
  />
</template>
