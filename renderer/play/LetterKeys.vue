<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { directionOf } from '../../shared/language/scripts'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { useSession } from '../app/useSession'
import { keyFit } from './glyph-fit'
import { keyLabel, keyRows } from './key-rows'

/** `inOrder`: in a game of before or after, the keys are the alphabet to look at, whatever the setting. */
const { round, inOrder } = defineProps<{ round: RoundView; hinted?: string; inOrder?: boolean }>()
const emit = defineEmits<{ press: [letter: string, byPointer: boolean] }>()
const session = useSession()

const rows = computed(() => {
  const states = new Map(round.keys.map(({ letter, state }) => [letter, state]))
  return keyRows(
    [...states.keys()],
    round.language,
    inOrder || round.firstWords ? 'alphabet' : session.data.settings.keyLayout,
  ).map((row) => row.map((letter) => ({ letter, label: keyLabel(letter, round), state: states.get(letter) })))
})

const direction = computed(() => directionOf(round.keys))

// The keys are one stop for Tab; the arrows move among them.
const visited = shallowRef<string>()
const tabStop = computed(() =>
  round.keys.some((key) => key.letter === visited.value) ? visited.value : rows.value[0]?.[0]?.letter,
)

function moveFocus({ key, currentTarget }: KeyboardEvent, row: number, column: number): void {
  const flat = rows.value.flat()
  const index = flat.findIndex(({ letter }) => letter === tabStop.value)
  const inRow = (other: number) => rows.value[other]?.[column] ?? rows.value[other]?.at(-1)
  const right = direction.value === 'rtl' ? -1 : 1
  const targets: Record<string, (typeof flat)[number] | undefined> = {
    ArrowLeft: flat[index - right],
    ArrowRight: flat[index + right],
    ArrowUp: inRow(row - 1),
    ArrowDown: inRow(row + 1),
    Home: flat[0],
    End: flat.at(-1),
  }
  const target = targets[key]
  if (target)
    (currentTarget as HTMLElement).closest('.keys')?.querySelectorAll('button')[flat.indexOf(target)]?.focus()
}
</script>

<template>
  <div
    class="keys"
    :class="{ over: round.status !== 'open', few: round.firstWords }"
    :dir="direction"
    role="toolbar"
    :aria-label="t('keys.label')"
  >
    <div v-for="(keys, row) in rows" :key="row">
      <button
        v-for="({ letter, label, state }, column) in keys"
        :key="letter"
        :class="[state, { hinted: letter === hinted }]"
        :data-state="state"
        :aria-label="state === 'free' ? undefined : t(`keys.${state}`, { letter: label })"
        :tabindex="letter === tabStop ? 0 : -1"
        @click="emit('press', letter, $event.detail > 0)"
        @focus="visited = letter"
        @keydown="moveFocus($event, row, column)"
      >
        <span :lang="round.language" :style="keyFit(label)">{{ label }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.keys {
  display: grid;
  gap: 0.3rem;
}
.keys > div {
  display: flex;
  justify-content: center;
  gap: 0.3rem;
}

@media (width < 780px) {
  .keys,
  .keys > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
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
  font: 700 1.4rem / 1 var(--font-letters);
}

@media (width < 780px) {
  button {
    flex: none;
  }
}

.few > div {
  gap: 0.6rem;
}
.keys.few button {
  flex: 0 1 6rem;
  height: clamp(4rem, 15vh, 6rem);
  font-size: 3rem;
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
  font-size: 1rem;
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
  font-size: 1.1rem;
}

.hinted {
  border: 0.2rem dashed var(--accent);
  background: var(--accent-soft);
  animation: pop 0.4s var(--spring);
}
</style>
