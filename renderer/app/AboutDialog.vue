<script setup lang="ts">
import { api } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import { useLoaded, useSubmit } from '../ui/composables'
import { t } from '../i18n'

const about = useLoaded(api.getAbout)
const { refusal, submit } = useSubmit()
</script>

<template>
  <BaseDialog :title="t('menu.about')" :refusal="refusal">
    <template v-if="about">
      <div class="intro">
        <img src="/icon.svg" alt="" />
        <p>
          <b>{{ t('about.version', { version: about.version }) }}</b><br />{{ t('about.text') }}
        </p>
      </div>
      <p class="muted small">{{ t('about.credit') }}</p>
      <p class="muted small folder">{{ t('about.folder', { path: about.dataFolder }) }}</p>
      <section>
        <h3>{{ t('about.licenses') }}</h3>
        <details v-for="{ name, text } in about.licenses" :key="name" lang="en">
          <summary>{{ name }}</summary>
          <pre>{{ text }}</pre>
        </details>
      </section>
    </template>
    <template #actions>
      <button type="button" class="button" @click="submit(api.openDataFolder)">
        {{ t('menu.openDataFolder') }}
      </button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.intro {
  display: flex;
  align-items: center;
  gap: var(--space-8);
}
img {
  width: 4rem;
}
.folder,
pre {
  overflow-wrap: anywhere;
}
pre {
  margin: 0;
  font: inherit;
  font-size: var(--text-xs);
  white-space: pre-wrap;
}
</style>
