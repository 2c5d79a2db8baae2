import { mount } from 'svelte';
import { logBugsTo } from '#core/bugs.ts';
import App from './shell/App.svelte';
import { bridge } from './state/bridge.ts';
import { guardInput } from './state/input-guards.ts';
import { report } from './state/messages.svelte.ts';
import './styles/theme.css';
import './styles/controls.css';
import './styles/layout.css';

logBugsTo((trace) => bridge.logBug(trace));
// The browser's own remarks, as on a resize that it put off, come without an error.
addEventListener('error', ({ error }) => error && report(error));
addEventListener('unhandledrejection', ({ reason }) => report(reason));
guardInput();
mount(App, { target: document.body });
