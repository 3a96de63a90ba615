import { computed, ref, watch } from 'vue'
import type { Mood } from '../../../drawing/mood'

export const STEPS = 7

export interface PictureProps {
  misses: number
  status: 'open' | 'won' | 'lost' | 'given-up'
  /** Rises with each right guess. */
  hits: number
}

const MOOD_BY_STEP: Mood[] = ['happy', 'calm', 'calm', 'unsure', 'worried', 'worried', 'alarmed']

/** What every picture derives from its props. */
export function usePicture(props: PictureProps) {
  const step = computed(() => (props.status === 'lost' ? STEPS : Math.min(props.misses, STEPS)))
  const won = computed(() => props.status === 'won')
  const lost = computed(() => !won.value && step.value === STEPS)
  const gaveUp = computed(() => props.status === 'given-up')
  const mood = computed<Mood>(() => {
    if (won.value) return 'joyful'
    return gaveUp.value ? 'sheepish' : (MOOD_BY_STEP[step.value] ?? 'sheepish')
  })

  // A beat counts the reactions so far, so opening mid-round or stepping back plays none.
  const hitBeat = ref(0)
  const missBeat = ref(0)
  const cheering = ref(false)
  const justMissed = ref(false)
  watch([() => props.hits, step, () => props.status], ([hits, misses, status], [oldHits, oldMisses]) => {
    justMissed.value = misses > oldMisses
    cheering.value = hits > oldHits && !justMissed.value && status === 'open'
    if (cheering.value) hitBeat.value++
    if (justMissed.value) missBeat.value++
  })
  /** The hit that the face is smiling about; 0 once anything else has happened. */
  const cheer = computed(() => (cheering.value ? hitBeat.value : 0))

  return { step, won, lost, gaveUp, mood, cheer, justMissed, hitBeat, missBeat }
}
