// What other screens may use of this one.
export { default as SetComparison } from './SetComparison.svelte';
