<script setup lang="ts">
import { Archive, Trash2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { byId } from '../../shared/collections'
import { isFor } from '../../shared/tasks/shelf'
import type { Group, Task } from '../../shared/tasks/task'
import { api } from '../api'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import BaseDialog from '../ui/BaseDialog.vue'
import { useSubmit } from '../ui/composables'
import TextField from '../ui/TextField.vue'
import TickList from '../ui/TickList.vue'

const { group, groups, tasks } = defineProps<{ group?: Group; groups: Group[]; tasks: Task[] }>()
const emit = defineEmits<{ close: []; archive: [] }>()
const session = useSession()
const screen = useScreen()
const { refusal, submit } = useSubmit()

const name = shallowRef(group?.name ?? '')
const playerIds = shallowRef(group?.playerIds ?? [])
const hasAll = computed(() => playerIds.value.length === session.pupils.length)
const isUnused = computed(() => group && !tasks.some((task) => isFor(task, group.id)))

/** Each with their other groups, so that nobody is left out or put in two by mistake. */
const players = computed(() =>
  session.pupils.map(({ id, userName }) => ({
    id,
    name: userName,
    note: groups
      .flatMap((other) => (other.id !== group?.id && other.playerIds.includes(id) ? other.name : []))
      .join(', '),
  })),
)

const finish = (change: () => Promise<unknown>) =>
  submit(async () => {
    await change()
    screen.revision++
    emit('close')
  })
const save = () =>
  finish(() => api.saveGroup({ id: group?.id, name: name.value, playerIds: playerIds.value }))

async function remove({ id, name }: Group): Promise<void> {
  if (await screen.askToDelete(name, t('groups.deleteText'))) await finish(() => api.deleteGroup(id))
}
</script>

<template>
  <BaseDialog
    :title="t(group ? 'groups.edit' : 'groups.new')"
    :refusal="refusal"
    wide
    @close="emit('close')"
    @submit="save"
  >
    <div class="row top">
      <TextField v-model="name" :label="t('groups.name')" autofocus />
      <b class="grow count" role="status">{{ t('groups.members', { count: playerIds.length }) }}</b>
      <button type="button" class="button quiet" @click="playerIds = hasAll ? [] : session.pupils.map(byId)">
        {{ t(hasAll ? 'groups.none' : 'groups.all') }}
      </button>
    </div>
    <TickList v-model="playerIds" :label="t('tabs.players')" :items="players" />
    <template #actions>
      <template v-if="group">
        <button type="button" class="button quiet" @click="emit('archive')">
          <Archive />{{ t('groups.archive') }}
        </button>
        <button v-if="isUnused" type="button" class="button quiet" @click="remove(group)">
          <Trash2 />{{ t('app.delete') }}
        </button>
      </template>
      <span class="grow" />
      <button type="button" class="button" @click="emit('close')">{{ t('app.cancel') }}</button>
      <button class="button primary">{{ t('app.save') }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.top {
  align-items: end;
  gap: var(--space-8);
}
.field {
  flex: 0 1 18rem;
}
.count {
  align-content: center;
  min-height: var(--target);
}
</style>
