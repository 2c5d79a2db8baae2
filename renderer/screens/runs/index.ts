// What other screens may use to show their runs.
export { default as RunActions } from './RunActions.svelte';
export { default as RunList } from './RunList.svelte';
export { default as RunNotes } from './RunNotes.svelte';
