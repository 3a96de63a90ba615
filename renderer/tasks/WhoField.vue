<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Group, Task } from '../../shared/tasks/task'
import { t } from '../i18n'
import { useSession } from '../state/useSession'
import TickList from '../ui/TickList.vue'

const { groups } = defineProps<{ groups: Group[] }>()
const who = defineModel<Task['for']>({ required: true })
const session = useSession()

const ticked = computed({
  get: () => (who.value === 'everyone' ? [] : who.value),
  set: (ids) => (who.value = ids),
})
const players = computed(() => session.pupils.map(({ id, userName }) => ({ id, name: userName })))
const hasPlayers = ticked.value.some((id) => session.nameOf(id)) || groups.length === 0

const ways =
  groups.length > 0 ? (['everyone', 'groups', 'chosen'] as const) : (['everyone', 'chosen'] as const)
const way = shallowRef<(typeof ways)[number]>(
  who.value === 'everyone' ? 'everyone' : hasPlayers ? 'chosen' : 'groups',
)
// Nothing stays ticked out of sight.
watch(way, (chosen) => {
  who.value =
    chosen === 'everyone' ? chosen : ticked.value.filter((id) => groups.some((group) => group.id === id))
})
</script>

<template>
  <fieldset>
    <legend>{{ t('assign.who') }}</legend>
    <div class="row choices">
      <label v-for="one in ways" :key="one" class="choice">
        <input v-model="way" type="radio" name="who" :value="one" />{{ t(`assign.${one}`) }}
      </label>
    </div>
    <TickList
      v-if="way !== 'everyone' && groups.length > 0"
      v-model="ticked"
      class="some"
      :label="t('assign.groups')"
      :items="groups"
    />
    <TickList
      v-if="way === 'chosen'"
      v-model="ticked"
      class="some"
      :label="t('assign.chosen')"
      :items="players"
    />
  </fieldset>
</template>

<style scoped>
.choices {
  gap: 0 var(--space-9);
}
.some {
  border-top: 1px solid var(--line);
}
</style>
