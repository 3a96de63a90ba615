<script setup lang="ts">
import { FolderOpen, Laptop, School, Users } from '@lucide/vue'
import { api } from '../api'
import { t } from '../i18n'
import { useLoaded } from '../ui/composables'
import { useExchange } from './useExchange'

const exchange = useExchange()
// A family has no class. The file is the same.
const setsWork = useLoaded(async () => {
  const [tasks, handOut] = await Promise.all([api.getTasks(), api.getHandOut()])
  return tasks.length + handOut.tasks.length > 0
})
</script>

<template>
  <div class="buttons">
    <button class="button quiet" :title="t('transfer.openHint')" @click="exchange.choose">
      <FolderOpen />{{ t('transfer.open') }}
    </button>
    <button class="button quiet" :title="t('transfer.classHint')" @click="exchange.saveClassFile">
      <component :is="setsWork ? School : Users" />{{
        t(setsWork ? 'transfer.class' : 'transfer.playersAndLists')
      }}
    </button>
    <button class="button quiet" :title="t('transfer.moveHint')" @click="exchange.saveEverything">
      <Laptop />{{ t('transfer.move') }}
    </button>
  </div>
</template>

<style scoped>
.buttons {
  display: flex;
  flex-wrap: wrap;
  margin-block: calc(-1 * var(--space-4));
}
</style>
