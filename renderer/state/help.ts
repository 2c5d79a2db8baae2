import { onDestroy } from 'svelte';
import { bridge } from './bridge.ts';
import { SCREEN_GUIDES } from './guides.ts';
import { navigation } from './navigation.svelte.ts';
import { project } from './project.svelte.ts';

/** The name of a file in docs/guides, without its ending. */
type Guide = () => string | undefined;

let guides: Guide[] = [];

/** While a component lives, such as a tab or a dialog, F1 and the help button open this guide instead of the screen's. */
export function useGuide(guide: Guide): void {
  guides = [...guides, guide];
  onDestroy(() => (guides = guides.filter((other) => other !== guide)));
}

/** Opens the guide to what is in view or, if there is none, the manual's contents. */
export function showGuide(): void {
  const ofScreen = project.info && SCREEN_GUIDES[navigation.route.screen];
  const name = guides.map((guide) => guide()).findLast(Boolean) ?? ofScreen;
  bridge.help(name ? `guides/${name}.md` : 'README.md');
}
