<template>
  <g>
    <path d="M-2 0v-5M3 0v-5" stroke="var(--sun-deep)" stroke-width="1.6" />
    <path d="M11-19l7 2.5-7 3z" fill="var(--sun-deep)" />
    <path d="M-18-19l12 3c0-13 19-13 19 0c0 15-27 19-31-3" fill="var(--coral)" />
    <path d="M12.6-13c-1.5 6-7 9-13 9c1-6 6-10 13-9" fill="var(--cream)" />
    <path d="M-10-14l11 1c-1 7-10 6-11-1" fill="var(--coral-deep)" />
    <circle cx="7" cy="-18.5" r="1.6" fill="var(--pencil)" />
  </g>
</template>
