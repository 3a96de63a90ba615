<script setup lang="ts">
import { computed } from 'vue'
import { useScreen } from '../state/useScreen'
import UnlessUnderTest from '../tasks/UnlessUnderTest.vue'
import ReportPage from './ReportPage.vue'
import TaskPage from './TaskPage.vue'
import TermPage from './TermPage.vue'

const screen = useScreen()
const page = computed(() => screen.marks.pages.at(-1))
</script>

<template>
  <UnlessUnderTest>
    <TaskPage v-if="page?.of === 'task'" :key="page.id" :task-id="page.id" />
    <ReportPage
      v-else-if="page?.of === 'player'"
      :key="page.id"
      :player-id="page.id"
      :first-week="page.from"
    />
    <TermPage v-else />
  </UnlessUnderTest>
</template>
