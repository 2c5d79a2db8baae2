import { mount } from 'svelte';
import App from './shell/App.svelte';
import { guardInput } from './state/input-guards.ts';
import './styles/theme.css';
import './styles/controls.css';
import './styles/layout.css';

guardInput();
mount(App, { target: document.body });
