<script setup lang="ts">
import { isMac } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import { t } from '../i18n'

const command = isMac ? '⌘' : 'Ctrl+'
const SHORTCUTS = {
  'shortcuts.next': 'Enter',
  'round.giveUp': '!',
  'round.new': `${command}N`,
  'shortcuts.games': `${command}1 … 3`,
  'shortcuts.records': `${command}4 … 6`,
  'settings.title': `${command},`,
  'help.title': 'F1',
  'menu.togglefullscreen': isMac ? '⌃⌘F' : 'F11',
  'shortcuts.close': 'Esc',
}
</script>

<template>
  <BaseDialog :title="t('shortcuts.title')">
    <dl>
      <template v-for="(keys, name) in SHORTCUTS" :key="name">
        <dt>{{ t(name) }}</dt>
        <dd>
          <kbd>{{ keys }}</kbd>
        </dd>
      </template>
    </dl>
  </BaseDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: var(--space-6) var(--space-8);
}
dd {
  text-align: end;
}

kbd {
  padding: var(--space-1) var(--space-5);
  border: 1px solid var(--line);
  border-radius: 0.4rem;
  background: var(--sunken);
  font: inherit;
  font-weight: 800;
  white-space: nowrap;
}
</style>
