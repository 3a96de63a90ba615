<script setup lang="ts">
import { Star } from '@lucide/vue'
import { computed } from 'vue'
import type { AlbumPage } from '../../shared/album/album'
import { categoryName, t } from '../i18n'
import AlbumTile from './AlbumTile.vue'

const SHOWN = 3

const { page } = defineProps<{ page: AlbumPage }>()
const own = computed(() => page.pictures.filter(({ word }) => word))
const shown = computed(() => [...own.value, ...page.pictures.filter(({ word }) => !word)].slice(0, SHOWN))
</script>

<template>
  <button class="card">
    <span class="pictures">
      <AlbumTile v-for="{ picture, word } in shown" :key="picture" :picture="picture" :is-gap="!word" />
    </span>
    <b>{{ categoryName(page.category) }}</b>
    <span class="count muted small">
      <Star v-if="own.length === page.pictures.length" fill="var(--sun)" />
      <span class="bar" :style="{ '--share': own.length / page.pictures.length }" />
      {{ t('practice.place', { number: own.length, of: page.pictures.length }) }}
    </span>
  </button>
</template>

<style scoped>
.card {
  display: grid;
  grid-template-rows: auto 1fr auto;
  gap: var(--space-3);
  width: 100%;
  height: 100%;
  padding: var(--space-6);
  line-height: 1.15;
  text-align: start;
}
.card:hover {
  border-color: var(--accent);
  box-shadow: var(--shadow);
}
.pictures {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--space-2);
}
.count {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  font-weight: 700;
}
.bar {
  flex: 1;
  height: 0.4rem;
  border-radius: 1rem;
  background: linear-gradient(90deg, var(--hit) calc(var(--share) * 100%), var(--line) 0);
}
</style>
