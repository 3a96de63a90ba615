import { defineAsyncComponent, type Component } from 'vue'
import type { Picture } from '../../../shared/choices'
import GallowsPicture from './pictures/GallowsPicture.vue'

export const PICTURE_VIEWS: Record<Picture, Component> = {
  gallows: GallowsPicture,
  balloons: defineAsyncComponent(() => import('./pictures/BalloonsPicture.vue')),
  snowman: defineAsyncComponent(() => import('./pictures/SnowmanPicture.vue')),
}
