<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import WorkProgress from '../components/WorkProgress.vue'
import { t } from '../i18n'
import { useSession } from '../stores/session'
import PlayerDialog from './PlayerDialog.vue'
import PlayerPage from './PlayerPage.vue'
import PlayerTable from './PlayerTable.vue'

const session = useSession()
const heading = useTemplateRef('heading')
const adding = shallowRef(false)
const openId = shallowRef<string>()
const opened = computed(() => session.data.players.find(({ id }) => id === openId.value))

async function back(): Promise<void> {
  openId.value = undefined
  await nextTick()
  heading.value?.focus()
}
</script>

<template>
  <PlayerPage v-if="opened" :player="opened" :after-delete="back" @back="back" />
  <div v-else class="page">
    <div class="row">
      <h2 ref="heading" class="grow" tabindex="-1">{{ t('tabs.players') }}</h2>
      <button class="button primary" @click="adding = true"><UserPlus />{{ t('players.add') }}</button>
    </div>
    <WorkProgress :label="t('app.working')" />
    <PlayerTable @open="openId = $event" />
    <p class="muted">{{ t(session.data.players.length === 1 ? 'players.onlyGuest' : 'players.openOne') }}</p>
    <PlayerDialog v-if="adding" @close="adding = false" />
  </div>
</template>
