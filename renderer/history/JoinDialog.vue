<script setup lang="ts">
import { reactive } from 'vue'
import type { ImportPreview } from '../../shared/api'
import BaseDialog from '../ui/BaseDialog.vue'
import { t } from '../i18n'
import { fullName } from '../players/names'

defineProps<{ clashes: ImportPreview['clashes'] }>()
const emit = defineEmits<{ close: []; decided: [join: string[]] }>()
// Apart by default, because joining cannot be undone.
const joined = reactive(new Set<string>())
</script>

<template>
  <BaseDialog :title="t('import.clashTitle')" @close="emit('close')" @submit="emit('decided', [...joined])">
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
      <button type="button" class="button" @click="emit('close')">{{ t('app.cancel') }}</button>
      <button class="button primary">{{ t('import.go') }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
fieldset {
  padding: 0 0.9rem 0.2rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}
legend {
  margin-inline: -0.3rem;
  padding-inline: 0.3rem;
  color: var(--ink);
}
</style>
