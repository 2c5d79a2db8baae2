import { mount } from 'svelte';
import Manual from './Manual.svelte';
import './help.css';

mount(Manual, { target: document.body });
