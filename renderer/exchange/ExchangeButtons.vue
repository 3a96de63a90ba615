<script setup lang="ts">
import { FolderOpen, Laptop, School } from '@lucide/vue'
import { t } from '../i18n'
import { useExchange } from './useExchange'

const exchange = useExchange()
</script>

<template>
  <div class="buttons">
    <button class="button quiet" :title="t('exchange.openHint')" @click="exchange.choose">
      <FolderOpen />{{ t('exchange.open') }}
    </button>
    <button class="button quiet" :title="t('exchange.classHint')" @click="exchange.saveClassFile">
      <School />{{ t('exchange.class') }}
    </button>
    <button class="button quiet" :title="t('exchange.moveHint')" @click="exchange.saveEverything">
      <Laptop />{{ t('exchange.move') }}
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
