import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { holdLoadUntilFocus } from './app/hold-load'
import { ignoreStrayClicks } from './ui/double-clicks'
import './styles/fonts.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'

holdLoadUntilFocus()
ignoreStrayClicks()
createApp(App).use(createPinia()).mount('#app')
