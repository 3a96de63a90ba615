<script setup lang="ts">
import { GAME_IDS } from '../../shared/choices'
import BaseDialog from '../components/BaseDialog.vue'
import { t } from '../i18n'
import { isGame, useShell } from '../stores/shell'

const shell = useShell()
const games = isGame(shell.tab) ? [shell.tab] : GAME_IDS
</script>

<template>
  <BaseDialog :title="t('help.title')">
    <section v-for="game in games" :key="game">
      <h3>{{ t(`tabs.${game}`) }}</h3>
      <p>{{ t(`help.${game}`) }}</p>
    </section>
    <section>
      <h3>{{ t('help.stuckTitle') }}</h3>
      <p>{{ t(shell.tab === 'letter' ? 'help.stuckLetter' : 'help.stuck') }}</p>
    </section>
    <p class="muted">{{ t('help.typing') }}</p>
    <template #actions>
      <button type="button" class="button" @click="shell.dialog = 'shortcuts'">
        {{ t('shortcuts.title') }}
      </button>
    </template>
  </BaseDialog>
</template>
