// What other screens may use of this one.
export { default as Origins } from './Origins.svelte';
