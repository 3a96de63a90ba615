<script setup lang="ts">
import { computed } from 'vue'
import type { Group } from '../../shared/tasks/task'
import { api } from '../api'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import ActionRows from '../ui/ActionRows.vue'
import { useTasks } from './useTasks'

const screen = useScreen()
const { archivedGroups } = useTasks()

const restore = ({ id, name }: Group) =>
  screen.attempt(async () => {
    await api.restoreGroup(id)
    screen.revision++
    return t('archive.restored', { name })
  })

const rows = computed(() =>
  archivedGroups.value.map((group) => ({
    id: group.id,
    name: group.name,
    facts: [
      t('class.playerCount', { n: group.shelf?.playerIds.length ?? 0 }),
      t('groups.lists', { n: group.shelf?.listIds.length ?? 0 }),
    ].join(' · '),
    actions: [{ label: t('archive.restore'), act: () => restore(group) }],
  })),
)
</script>

<template>
  <ActionRows :title="t('groups.archived')" :rows="rows" />
</template>
