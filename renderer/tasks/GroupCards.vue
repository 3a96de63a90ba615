<script setup lang="ts">
import { Pencil, Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Group } from '../../shared/tasks/task'
import { t } from '../i18n'
import { useSession } from '../state/useSession'
import ArchiveGroupDialog from './ArchiveGroupDialog.vue'
import GroupDialog from './GroupDialog.vue'
import { useTasks } from './useTasks'

const session = useSession()
const { groups, tasks } = useTasks()
const isOffered = computed(() => groups.value.length > 0 || session.isCrowd)
const edited = shallowRef<{ group?: Group }>()
const archiving = shallowRef<Group>()

function archive(): void {
  archiving.value = edited.value?.group
  edited.value = undefined
}
</script>

<template>
  <section v-if="isOffered" class="row" :aria-label="t('groups.title')">
    <button
      v-for="group in groups"
      :key="group.id"
      class="button"
      :title="t('groups.edit')"
      @click="edited = { group }"
    >
      {{ group.name }}
      <span class="muted small">{{ t('class.playerCount', { n: group.playerIds.length }) }}</span>
      <Pencil class="muted" />
    </button>
    <button class="button quiet" @click="edited = {}"><Plus />{{ t('groups.new') }}</button>
  </section>
  <GroupDialog
    v-if="edited"
    :group="edited.group"
    :groups="groups"
    :tasks="tasks"
    @archive="archive"
    @close="edited = undefined"
  />
  <ArchiveGroupDialog v-if="archiving" :group="archiving" @close="archiving = undefined" />
</template>
