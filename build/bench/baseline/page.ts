import { createApp, h } from 'vue'

createApp({ render: () => h('p', { 'data-testid': 'board' }, 'Hello') }).mount('#app')
