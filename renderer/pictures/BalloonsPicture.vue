<script setup lang="ts">
import { computed } from 'vue'
import BalloonsBunch from './BalloonsBunch.vue'
import BalloonsFox from './BalloonsFox.vue'
import PictureCloud from './PictureCloud.vue'
import PictureConfetti from './PictureConfetti.vue'
import PictureFlag from './PictureFlag.vue'
import PictureMeadow from './PictureMeadow.vue'
import PictureReaction from './PictureReaction.vue'
import PictureScene from './PictureScene.vue'
import PictureStars from './PictureStars.vue'
import PictureSunOrMoon from './PictureSunOrMoon.vue'
import { usePicture, type PictureProps } from './usePicture'

const props = defineProps<PictureProps>()
const { step, won, lost, gaveUp, mood, cheer, hitBeat, missBeat } = usePicture(props)

const RAINBOW = ['--coral', '--sun', '--mint', '--violet']

// The ground rises as the fox sinks, which doubles the fall that fits in the frame.
const groundDrop = computed(() => (won.value ? 130 : 36 - step.value * 5.2))
const pawHeight = computed(() => {
  if (won.value) return 150
  return lost.value ? 206 : 144 + step.value * 5
})
</script>

<template>
  <PictureScene>
    <PictureStars />
    <PictureSunOrMoon transform="translate(46 52)" />
    <g class="glides" :style="{ translate: `0 ${groundDrop}px` }">
      <PictureCloud transform="translate(278 140)" />
      <PictureCloud transform="translate(36 104) scale(.75)" />
    </g>
    <g v-if="won" fill="none" stroke-width="10">
      <path
        v-for="(colour, index) in RAINBOW"
        :key="colour"
        class="draws rainbow"
        :d="`M${20 + index * 10} 330a1 1 0 0 1 ${280 - index * 20} 0`"
        pathLength="1"
        :stroke="`var(${colour})`"
      />
      <g class="cloud-bank">
        <PictureCloud transform="translate(44 308) scale(2)" />
        <PictureCloud transform="translate(276 308) scale(-2 2)" />
        <PictureCloud transform="translate(166 324) scale(2.6 1.5)" />
      </g>
    </g>
    <PictureConfetti v-if="won" transform="translate(160 140)" />

    <g class="camera" :class="{ close: lost }">
      <g class="glides" :style="{ translate: `0 ${groundDrop}px` }">
        <PictureMeadow />
        <PictureFlag v-if="gaveUp" transform="translate(236 276) rotate(6)" />
        <g transform="translate(146 300)">
          <ellipse rx="62" ry="7" fill="var(--leaf)" opacity="0.6" />
          <g :class="{ squashed: lost }">
            <path d="M-56-27Q0-38 56-27Q49-15 58-3Q0 6-58-3Q-49-15-56-27" fill="var(--violet)" />
            <path d="M-53-13Q0-2 53-13q1 5 5 10Q0 6-58-3q4-5 5-10" fill="var(--violet-deep)" />
            <path d="M-57-28h0M57-28h0M-59-3h0M59-3h0" stroke="var(--sun)" stroke-width="8" />
          </g>
        </g>
      </g>
      <g class="glides" :class="{ soaring: won }" :style="{ translate: `184px ${pawHeight}px` }">
        <PictureReaction motion="hop" :beat="hitBeat">
          <PictureReaction motion="sway" :beat="missBeat">
            <BalloonsBunch :popped="won ? 0 : step" :bursting="missBeat > 0" />
            <BalloonsFox :mood="mood" :cheer="cheer" :seated="lost" />
          </PictureReaction>
        </PictureReaction>
      </g>
    </g>
  </PictureScene>
</template>

<style scoped>
.glides {
  transition: translate 0.9s ease-in-out;
}
.camera {
  transform-origin: 130px 320px;
  transition: scale 1.2s ease-in-out;
}
.close {
  scale: 1.35;
}
.rainbow {
  --wait: 0.7s;
}
.squashed {
  animation: squash 0.7s 0.7s ease-out;
}
.soaring {
  animation: soar 2.2s ease-in-out;
}
.cloud-bank {
  animation: roll-in 0.9s 0.3s ease-out backwards;
}
@keyframes squash {
  30% {
    scale: 1.1 0.75;
  }
  65% {
    scale: 0.98 1.06;
  }
}
@keyframes soar {
  40% {
    transform: translateY(-36px) rotate(-6deg);
  }
  72% {
    transform: translateY(4px) rotate(3deg);
  }
}
@keyframes roll-in {
  from {
    translate: 0 70px;
  }
}
</style>
