<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, nextTick, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import type { AlbumPage } from '../../shared/album/album'
import { isBuiltIn } from '../../shared/language/languages'
import { api } from '../api'
import { categoryName, languageName, t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import { useLoaded } from '../ui/composables'
import SelectField from '../ui/SelectField.vue'
import WorkProgress from '../ui/WorkProgress.vue'
import AlbumCover from './AlbumCover.vue'
import AlbumPictures from './AlbumPictures.vue'

/** It opens on the page that has `picture`. */
const props = defineProps<{ playerId: string; picture?: string; language?: string }>()
const session = useSession()
const screen = useScreen()
const backButton = useTemplateRef('back')
onMounted(() => backButton.value?.focus())

const chosen = shallowRef(props.language && isBuiltIn(props.language) ? props.language : undefined)
const album = useLoaded(() => api.getAlbum(props.playerId, chosen.value))

const category = shallowRef<string>()
const page = computed(() => album.value?.pages.find((one) => one.category === category.value))
watch(
  album,
  (first) => {
    category.value = first?.pages.find(({ pictures }) =>
      pictures.some(({ picture }) => picture === props.picture),
    )?.category
  },
  { once: true },
)

const countOf = (pages: AlbumPage[]) => {
  const pictures = pages.flatMap((one) => one.pictures)
  return t('album.count', { n: pictures.length, count: pictures.filter(({ word }) => word).length })
}

async function open(next?: string): Promise<void> {
  const left = category.value
  category.value = next
  await nextTick()
  const focused = next ? backButton.value : document.querySelector<HTMLElement>(`[data-category="${left}"]`)
  focused?.focus()
}

function back(): void {
  // Whoever came from a round to see its picture goes straight back to it.
  if (page.value && !page.value.pictures.some(({ picture }) => picture === props.picture)) void open()
  else screen.closeAlbum()
}
</script>

<template>
  <div class="page" @keydown.esc="back">
    <div class="row">
      <button ref="back" class="button" :aria-label="t('app.back')" :title="t('app.back')" @click="back">
        <ArrowLeft />
      </button>
      <div class="grow">
        <h2>{{ page ? categoryName(page.category) : t('album.of', { name: session.nameOf(playerId) }) }}</h2>
        <p v-if="album" class="muted">{{ countOf(page ? [page] : album.pages) }} · {{ t('album.text') }}</p>
      </div>
      <button v-if="page" class="button quiet" @click="open()">{{ t('deck.all') }}</button>
      <SelectField
        v-else-if="album && album.languages.length > 1"
        :model-value="album.language"
        :label="t('deck.language')"
        :options="album.languages"
        :name-of="languageName"
        @update:model-value="chosen = $event"
      />
    </div>
    <WorkProgress :label="t('app.working')" />
    <AlbumPictures
      v-if="album && page"
      :player-id="playerId"
      :language="album.language"
      :page="page"
      :fresh="picture"
    />
    <ul v-else-if="album" class="covers">
      <li v-for="one in album.pages" :key="one.category">
        <AlbumCover :page="one" :data-category="one.category" @click="open(one.category)" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.covers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 11rem), 1fr));
  gap: var(--space-6);
}
.grow {
  flex-basis: 14rem;
}
</style>
