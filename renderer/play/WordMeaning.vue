<script setup lang="ts">
import { isBuiltIn } from '../../shared/language/languages'
import { api } from '../api'
import { locale, t } from '../i18n'
import { useLoaded } from '../ui/composables'

const { word, language } = defineProps<{ word: string; language: string }>()

const meaning = useLoaded(async () => {
  const into = locale.value
  return isBuiltIn(language) && isBuiltIn(into) && into !== language
    ? api.getMeaning(word, language, into)
    : null
})
</script>

<template>
  <span v-if="meaning" class="meaning" data-testid="meaning">{{
    t('round.meaning', { word: meaning })
  }}</span>
</template>

<style scoped>
.meaning {
  font-size: var(--text-l);
  font-weight: 800;
  animation: appear 0.3s;
}
</style>
