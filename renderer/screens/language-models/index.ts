// What other features may use of this one.
export { default as Curves } from './Curves.svelte';
export { default as LanguageModels } from './LanguageModels.svelte';
export { default as ModelPicker } from './ModelPicker.svelte';
