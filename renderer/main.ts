import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { holdLoadUntilFocus } from './app/hold-load'
import { ignoreStrayClicks } from './ui/double-clicks'
import './styles/fonts.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'

// Otherwise the first layout would look up the system's fonts, and be done again when these arrive.
for (const font of ['1em Nunito', '700 1em Andika']) void document.fonts.load(font)
holdLoadUntilFocus()
ignoreStrayClicks()
createApp(App).use(createPinia()).mount('#app')
