<script setup lang="ts">
import { computed } from 'vue'
import { graphemes } from '../../shared/language/text'
import { useSession } from '../state/useSession'

const { playerId } = defineProps<{ playerId: string }>()
const session = useSession()
const hue = computed(() =>
  Array.from(playerId).reduce((sum, part) => (sum * 31 + part.charCodeAt(0)) % 360, 0),
)
</script>

<template>
  <span
    class="avatar"
    aria-hidden="true"
    :style="{ '--hue': hue }"
    :data-initial="graphemes(session.nameOf(playerId))[0]"
  />
</template>

<style scoped>
.avatar {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.9em;
  height: 1.9em;
  overflow: hidden;
  border-radius: 50%;
  color: oklch(30% 0.08 var(--hue));
  background: oklch(87% 0.1 var(--hue));
  font-weight: 900;
  text-transform: uppercase;
}

.avatar::before {
  content: attr(data-initial);
}
</style>
