<script setup lang="ts">
import type { OtherList } from '../../shared/api'
import { api } from '../api'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useLoaded } from '../ui/composables'

const { listId } = defineProps<{ listId: string }>()
const screen = useScreen()
const others = useLoaded(() => api.getOtherLists(listId))

const toggle = ({ id, counts }: OtherList) =>
  screen.attempt(async () => {
    await api.linkList(listId, id, !counts)
    screen.revision++
  })
</script>

<template>
  <div v-if="others?.length" class="note small others">
    <label v-for="other in others" :key="other.id" class="choice">
      <input type="checkbox" :checked="other.counts" @change="toggle(other)" />
      {{ t('lists.countOther', { name: other.name, n: other.rounds }) }}
    </label>
  </div>
</template>

<style scoped>
.others {
  display: grid;
  grid-area: others;
  max-height: 6rem;
  margin-bottom: var(--space-4);
  padding-block: 0;
  overflow: auto;
  overflow-wrap: anywhere;
}
@media print {
  .others {
    display: none;
  }
}
</style>
