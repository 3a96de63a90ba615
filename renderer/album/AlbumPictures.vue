<script setup lang="ts">
import { Play } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import type { AlbumPage, AlbumPicture } from '../../shared/album/album'
import type { Language } from '../../shared/language/languages'
import { t } from '../i18n'
import { useRound } from '../play/useRound'
import { useSpeech } from '../speech/useSpeech'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import { moveFocus, useTabStop } from '../ui/arrow-keys'
import AlbumTile from './AlbumTile.vue'

/** `fresh` is the picture that was just won. */
const { playerId, language, page } = defineProps<{
  playerId: string
  language: Language
  page: AlbumPage
  fresh?: string
}>()
const session = useSession()
const screen = useScreen()
const play = useRound()
const speech = useSpeech()
const { tabIndexOf, visit } = useTabStop(() => page.pictures.map(({ picture }) => picture))

const list = useTemplateRef('list')
onMounted(() => list.value?.querySelector('.fresh')?.scrollIntoView({ block: 'nearest' }))

/** A gap is played for by the album's owner. */
const fill = (picture: string) =>
  screen.attempt(async () => {
    if (playerId !== session.data.playerId) await play.switchPlayer(playerId)
    await play.startIn('hangman', { kind: 'picture', picture, language })
  })

const choose = ({ picture, word }: AlbumPicture) => (word ? speech.say(word, language) : fill(picture))
</script>

<template>
  <ul ref="list" @keydown="moveFocus($event, 'grid')">
    <li v-for="one in page.pictures" :key="one.picture">
      <button
        :class="{ fresh: one.picture === fresh }"
        :aria-label="one.word ? undefined : t('album.gap')"
        :title="one.word ? undefined : t('album.gap')"
        :tabindex="tabIndexOf(one.picture)"
        @focus="visit(one.picture)"
        @click="choose(one)"
      >
        <AlbumTile :picture="one.picture" :is-gap="!one.word" />
        <b v-if="one.word" :lang="language" :style="{ '--length': one.word.length }">{{ one.word }}</b>
        <Play v-else />
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(6rem, 1fr));
  gap: var(--space-6);
}
li {
  container-type: inline-size;
}
button {
  display: grid;
  grid-template: auto 1.6rem / 100%;
  align-items: center;
  width: 100%;
  border-radius: var(--radius);
}
button:hover .album-tile {
  border-color: var(--accent);
  box-shadow: var(--shadow);
}
b {
  font: 700 min(var(--text-l), 170cqi / var(--length)) var(--font-letters);
}
.lucide {
  justify-self: center;
  color: var(--muted);
  font-size: var(--text-xs);
}
button:hover .lucide {
  color: var(--accent);
  fill: currentColor;
}
.fresh .album-tile {
  outline: 0.25rem solid var(--sun);
  animation: pop 0.6s var(--spring);
}
</style>
