<script setup lang="ts">
import { computed } from 'vue'
import PictureCloud from './PictureCloud.vue'
import PictureFace from './PictureFace.vue'
import PictureFlag from './PictureFlag.vue'
import PictureMeadow from './PictureMeadow.vue'
import PictureReaction from './PictureReaction.vue'
import PictureScene from './PictureScene.vue'
import PictureStars from './PictureStars.vue'
import SnowmanFigure from './SnowmanFigure.vue'
import SnowmanFlake from './SnowmanFlake.vue'
import { CHEERING, poseAt } from './snowmanPoses'
import { STEPS, usePicture, type PictureProps } from './usePicture'

const props = defineProps<PictureProps>()
const { step, won, lost, gaveUp, mood, cheer, hitBeat, missBeat } = usePicture(props)

/** A win brings the cold back. */
const melt = computed(() => (won.value ? 0 : step.value))
const thaw = computed(() => melt.value / STEPS)

const PINES = ['translate(30 238)', 'translate(58 236) scale(.7)', 'translate(288 236) scale(.85)']
const SNOWFALL = Array.from({ length: 28 }, (_, index) => ({
  translate: `${14 + ((index * 113) % 296)}px ${14 + index * 8.5}px`,
  scale: index % 3 === 0 ? 1 : 0.5,
  animationDelay: `${(index % 5) * 0.1}s`,
}))
</script>

<template>
  <PictureScene>
    <PictureStars class="eases" :opacity="1 - thaw" />
    <rect class="eases" width="320" height="320" fill="light-dark(#ffe6a8, #c96f9b)" :opacity="thaw * 0.45" />
    <g
      class="eases"
      :style="{ translate: `${266 - melt * 4}px ${52 + melt * 4}px`, scale: 0.5 + melt * 0.115 }"
    >
      <circle r="50" fill="var(--sun)" opacity="0.18" />
      <g class="eases" :style="{ rotate: `${melt * 15}deg` }" stroke="var(--sun)" stroke-width="5">
        <path
          v-for="n in 12"
          :key="n"
          :d="n % 2 ? 'M0-37v-8' : 'M0-37v-4'"
          :transform="`rotate(${n * 30})`"
        />
      </g>
      <circle r="30" fill="var(--sun)" />
      <PictureFace transform="translate(0 -1) scale(.85)" :mood="lost ? 'sheepish' : 'calm'" :cheer="0" />
    </g>
    <g class="eases" :style="{ translate: won ? '262px 62px' : `${54 - melt * 4}px 84px` }">
      <PictureCloud :transform="won ? 'scale(1.4)' : undefined" />
    </g>

    <PictureMeadow />
    <g class="eases" :opacity="melt < 3 ? 1 : melt < 5 ? 0.6 : 0">
      <path d="M0 235Q50 207 118 239T320 221V320H0z" fill="light-dark(#dde6fb, #7f7cc6)" />
    </g>
    <g v-for="place in PINES" :key="place" :transform="place" stroke-width="4">
      <path d="M0-50l12 20H7l11 18h-6l9 14h-42l9-14h-6l11-18h-5z" fill="var(--leaf)" stroke="var(--leaf)" />
      <path
        class="eases"
        d="M0-50l9 15-5-1-4 3-4-3-5 1z"
        fill="#fff"
        stroke="#fff"
        :opacity="melt < 4 ? 1 : 0"
      />
    </g>
    <g transform="translate(150 270)">
      <ellipse
        class="eases"
        cy="18"
        rx="230"
        ry="56"
        fill="light-dark(#f7f9ff, #a5a6e3)"
        :style="{ scale: lost ? 0 : 1 - melt * 0.1 }"
      />
      <g class="eases" :style="{ scale: melt ? 0.5 + thaw * 0.5 : 0.3 }">
        <path
          d="M-100-4c0-16 36-16 52-21s72-7 96 0s56 6 56 20s-30 15-46 20s-80 8-108 1s-50-5-50-20"
          fill="#9fd8fb"
          stroke="#d5efff"
          stroke-width="3"
        />
        <path d="M-70 4q10 5 24 6M44 10l14-2" fill="none" stroke="#fff" stroke-width="2.5" opacity="0.8" />
      </g>
      <PictureFlag v-if="gaveUp" transform="translate(104 4) rotate(6)" />
      <PictureReaction motion="hop" :beat="hitBeat">
        <PictureReaction motion="wobble" :beat="missBeat">
          <SnowmanFigure
            :pose="won ? CHEERING : poseAt(melt)"
            :mood="mood"
            :cheer="cheer"
            :dripping="melt > 0"
          />
        </PictureReaction>
      </PictureReaction>
    </g>

    <g v-if="won" color="#fff">
      <g v-for="(style, index) in SNOWFALL" :key="index" class="falling" :style="style">
        <SnowmanFlake v-if="style.scale === 1" />
        <circle v-else r="5" fill="#fff" />
      </g>
    </g>
    <!-- One snowflake for each miss that is left. -->
    <g v-else transform="translate(26 16)">
      <rect width="162" height="28" rx="14" fill="light-dark(#ffffffb3, #17162b80)" />
      <g
        v-for="n in STEPS"
        :key="n"
        :transform="`translate(${n * 22 - 7} 14)`"
        color="light-dark(#5544d4, #fff)"
      >
        <g v-if="n <= STEPS - step" class="pops-in"><SnowmanFlake transform="scale(.9)" /></g>
        <circle v-else class="pops-in" r="2" fill="currentColor" opacity="0.4" />
      </g>
    </g>
  </PictureScene>
</template>

<style scoped>
.eases {
  transition: 0.8s ease-in-out;
  transition-property: translate, rotate, scale, opacity;
}
.falling {
  animation: fall 2s ease-out backwards;
}
@keyframes fall {
  from {
    transform: translate(-24px, -150px) rotate(-120deg);
    opacity: 0;
  }
}
</style>
