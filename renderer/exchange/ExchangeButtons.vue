<script setup lang="ts">
import { FolderOpen, Laptop, School } from '@lucide/vue'
import { t } from '../i18n'
import { useExchange } from './useExchange'

const exchange = useExchange()
</script>

<template>
  <div class="buttons">
    <button class="button quiet" :title="t('transfer.openHint')" @click="exchange.choose">
      <FolderOpen />{{ t('transfer.open') }}
    </button>
    <button class="button quiet" :title="t('transfer.classHint')" @click="exchange.saveClassFile">
      <School />{{ t('transfer.class') }}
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
