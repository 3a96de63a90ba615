<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { nameOrder } from '../../shared/players/order'
import type { Group } from '../../shared/tasks/task'
import { api } from '../api'
import { locale, t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import BaseDialog from '../ui/BaseDialog.vue'
import { useLoaded, useSubmit } from '../ui/composables'
import TickList from '../ui/TickList.vue'

const { group } = defineProps<{ group: Group }>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()
const screen = useScreen()
const { refusal, submit } = useSubmit()

const shelf = useLoaded(() => api.getShelf(group.id))
const ticked = shallowRef<string[]>([])
watch(shelf, (offered) => (ticked.value = [...(offered?.playerIds ?? []), ...(offered?.listIds ?? [])]))

const parts = computed(() => {
  const compare = nameOrder(locale.value)
  const players = session.pupils.map(({ id, userName }) => ({ id, name: userName }))
  const lists = session.data.lists.toSorted((a, b) => compare(a.name, b.name))
  return [
    { label: t('tabs.players'), items: players.filter(({ id }) => shelf.value?.playerIds.includes(id)) },
    { label: t('tabs.lists'), items: lists.filter(({ id }) => shelf.value?.listIds.includes(id)) },
  ].filter(({ items }) => items.length > 0)
})

const archive = () =>
  submit(async () => {
    if (!shelf.value) return
    const chosen = (ids: string[]) => ids.filter((id) => ticked.value.includes(id))
    await api.archiveGroup(group.id, {
      playerIds: chosen(shelf.value.playerIds),
      listIds: chosen(shelf.value.listIds),
    })
    screen.report = { text: t('groups.wasArchived', { name: group.name }), failed: false }
    screen.revision++
    emit('close')
  })
</script>

<template>
  <BaseDialog
    :title="t('groups.archiveTitle', { name: group.name })"
    :refusal="refusal"
    wide
    @close="emit('close')"
    @submit="archive"
  >
    <p>{{ t('groups.archiveText') }}</p>
    <p v-if="shelf && parts.length === 0" class="muted">{{ t('groups.nothingElse') }}</p>
    <div v-for="{ label, items } in parts" :key="label">
      <h3>{{ label }}</h3>
      <TickList v-model="ticked" :label="label" :items="items" />
    </div>
    <template #actions>
      <button type="button" class="button" autofocus @click="emit('close')">{{ t('app.cancel') }}</button>
      <button class="button primary">{{ t('groups.archiveYes') }}</button>
    </template>
  </BaseDialog>
</template>
