<script setup lang="ts">
import { reactive } from 'vue'
import type { ImportPreview } from '../../shared/api'
import BaseDialog from '../components/BaseDialog.vue'
import { t } from '../i18n'
import { fullName } from '../players/names'

defineProps<{ clashes: ImportPreview['clashes'] }>()
const emit = defineEmits<{ decided: [join: string[]] }>()
// Apart by default: two players can be joined by importing again after a deletion, but never told apart again.
const joined = reactive(new Set<string>())
</script>

<template>
  <BaseDialog :title="t('import.clashTitle')" @submit="emit('decided', [...joined])">
    <p class="muted">{{ t('import.clashText') }}</p>
    <fieldset v-for="{ incoming, existing, rounds } in clashes" :key="incoming.id">
      <legend>
        <h3>{{ incoming.userName }}</h3>
      </legend>
      <p class="small">
        {{ t('import.inFile', { name: fullName(incoming) || incoming.userName, n: rounds }) }}
      </p>
      <p class="small">{{ t('import.here', { name: fullName(existing) || existing.userName }) }}</p>
      <div class="fields">
        <label class="choice"
          ><input type="radio" :name="incoming.id" checked @change="joined.delete(incoming.id)" />{{
            t('import.apart')
          }}</label
        >
        <label class="choice"
          ><input type="radio" :name="incoming.id" @change="joined.add(incoming.id)" />{{
            t('import.join')
          }}</label
        >
      </div>
    </fieldset>
    <template #actions>
      <button class="button primary">{{ t('import.go') }}</button>
    </template>
  </BaseDialog>
</template>
