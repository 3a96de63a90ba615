<script setup lang="ts">
import { CornerDownLeft, Delete } from '@lucide/vue'
import { computed } from 'vue'
import { directionOf } from '../../shared/language/scripts'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { useSession } from '../state/useSession'
import { moveFocus, useTabStop } from '../ui/arrow-keys'
import { screenOf } from './game-screen'
import { keyFit } from './glyph-fit'
import { keyRows } from './key-rows'
import { keyLabel, presentationOf } from './presentation'

const TOOLS = ['erase', 'send']

/** `typesWords` adds a key to erase and one to send. */
const { round, typesWords } = defineProps<{ round: RoundView; hinted?: string; typesWords?: boolean }>()
const emit = defineEmits<{
  press: [letter: string, byPointer: boolean]
  erase: [byPointer: boolean]
  send: [event: Event]
}>()
const session = useSession()

const presentation = computed(() => presentationOf(round))

const rows = computed(() => {
  const states = new Map(round.keys.map(({ letter, state }) => [letter, state]))
  return keyRows(
    [...states.keys(), ...(typesWords ? TOOLS : [])],
    round.language,
    screenOf(round.game).keyLayout ?? presentation.value.keyLayout ?? session.data.settings.keyLayout,
  ).map((row) =>
    row.map((letter) => ({ letter, label: keyLabel(letter, round), state: states.get(letter) ?? 'free' })),
  )
})

const { tabIndexOf, visit } = useTabStop(() => rows.value.flat().map(({ letter }) => letter))
</script>

<template>
  <div
    class="keys"
    :class="{ over: round.status !== 'open', large: presentation.hasLargeKeys }"
    :dir="directionOf(round.keys)"
    role="toolbar"
    :aria-label="t('keys.label')"
    @keydown="moveFocus($event, 'grid')"
  >
    <div v-for="(keys, row) in rows" :key="row">
      <template v-for="{ letter, label, state } in keys" :key="letter">
        <button
          v-if="letter === 'erase'"
          class="free tool"
          :aria-label="t('word.erase')"
          :title="t('word.erase')"
          :tabindex="tabIndexOf(letter)"
          @click="emit('erase', $event.detail > 0)"
          @focus="visit(letter)"
        >
          <Delete />
        </button>
        <button
          v-else-if="letter === 'send'"
          class="free send"
          :aria-label="t('word.guess')"
          :title="t('word.guess')"
          :tabindex="tabIndexOf(letter)"
          @click="emit('send', $event)"
          @focus="visit(letter)"
        >
          <CornerDownLeft />
        </button>
        <button
          v-else
          :class="[state, { hinted: letter === hinted }]"
          :data-state="state"
          :aria-label="state === 'free' ? undefined : t(`keys.${state}`, { letter: label })"
          :tabindex="tabIndexOf(letter)"
          @click="emit('press', letter, $event.detail > 0)"
          @focus="visit(letter)"
        >
          <span :lang="round.language" :style="keyFit(label)">{{ label }}</span>
        </button>
      </template>
    </div>
  </div>
</template>

<style scoped>
.keys {
  --between-keys: var(--space-3);
  display: grid;
  gap: var(--space-3);
}
.keys > div {
  display: flex;
  justify-content: center;
  gap: var(--between-keys);
}

button {
  position: relative;
  flex: 0 1 3.9rem;
  min-width: var(--target);
  height: clamp(var(--target), 7.2vh, 3.5rem);
  border: 1px solid var(--line);
  border-bottom-width: 0.25rem;
  border-radius: var(--radius);
  background: var(--surface);
  font: 700 var(--text-2xl) / 1 var(--font-letters);
}

/* When zoomed in, a row that is too long breaks into even lines, as text does, and leaves no key alone. */
@media (width < 780px) {
  .keys {
    gap: 0;
  }
  .keys > div {
    display: block;
    text-align: center;
    text-wrap: balance;
  }
  button {
    margin: calc(var(--between-keys) / 2);
    vertical-align: top;
  }
  .large button {
    width: 6rem;
  }
}

.keys.large {
  --between-keys: var(--space-6);
}
.keys.large button {
  flex: 0 1 6rem;
  height: clamp(4rem, 15vh, 6rem);
  font-size: var(--text-4xl);
}

.keys:not(.over) .free:hover {
  border-color: var(--accent);
  background: var(--accent-soft);
}
button:active {
  translate: 0 0.1rem;
}
.over button {
  cursor: default;
}
.over .free {
  border-bottom-width: 1px;
  color: var(--muted);
  background: none;
}

.tool,
.send {
  display: inline-grid;
  place-content: center;
  background: var(--sunken);
}
.keys:not(.over) .free.send {
  border-color: var(--accent-deep);
  color: var(--on-accent);
  background: var(--accent);
}

.hit,
.miss {
  border-width: 1px;
  animation: pop 0.25s var(--spring);
}
.hit {
  border-color: var(--hit);
  color: var(--hit);
  background: var(--hit-soft);
}
.miss {
  border-color: transparent;
  color: var(--miss);
  background: var(--miss-soft);
}
.out {
  border: 1px dashed var(--edge);
  color: var(--muted);
  background: none;
  font-size: var(--text-m);
}

/* A tick and a cross, so that colour is never the only sign. */
.hit::after,
.miss::after {
  position: absolute;
  content: '';
}
.hit::after {
  top: 0.15rem;
  right: 0.3rem;
  width: 0.35rem;
  height: 0.65rem;
  border: solid;
  border-width: 0 2px 2px 0;
  rotate: 40deg;
}
.miss::after {
  top: 0;
  right: 0.2rem;
  content: '×';
  font-size: var(--text-l);
}

.hinted {
  border: 0.2rem dashed var(--accent);
  background: var(--accent-soft);
  animation: pop 0.4s var(--spring);
}
</style>
