<script setup lang="ts">
import { GAME_IDS } from '../../shared/choices'
import BaseDialog from '../ui/BaseDialog.vue'
import { t } from '../i18n'
import { isGame, useScreen } from './useScreen'

const screen = useScreen()
const games = isGame(screen.tab) ? [screen.tab] : GAME_IDS
</script>

<template>
  <BaseDialog :title="t('help.title')">
    <section v-for="game in games" :key="game">
      <h3>{{ t(`tabs.${game}`) }}</h3>
      <p>{{ t(`help.${game}`) }}</p>
    </section>
    <section>
      <h3>{{ t('help.stuckTitle') }}</h3>
      <p>{{ t(screen.tab === 'letter' ? 'help.stuckLetter' : 'help.stuck') }}</p>
    </section>
    <p class="muted">{{ t('help.typing') }}</p>
    <template #actions>
      <button type="button" class="button" @click="screen.dialog = 'shortcuts'">
        {{ t('shortcuts.title') }}
      </button>
    </template>
  </BaseDialog>
</template>
