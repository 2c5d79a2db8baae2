// What other features may use of this one.
export { default as CodingConflict } from './CodingConflict.svelte';
