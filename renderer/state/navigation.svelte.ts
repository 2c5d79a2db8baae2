import { dismissErrors } from './messages.svelte.ts';

/** A screen, and what it is asked to show, such as `{ id }` of a set or `{ a, b }` of two words. */
export interface Route {
  screen: string;
  params: Record<string, string>;
}

class Navigation {
  route = $state.raw<Route>({ screen: '', params: {} });
  trail: Route[] = [];
  /** The screen that the next project opens on, in place of its last. */
  first: Route | undefined;
  /** While a project is being made, its screens wait, so that none starts from half of the sample. */
  creating = $state(false);
}

export const navigation = new Navigation();

export function go(screen: string, params: Route['params'] = {}): void {
  if (navigation.route.screen) navigation.trail.push(navigation.route);
  navigation.route = { screen, params };
  dismissErrors();
}

export function goBack(): void {
  navigation.route = navigation.trail.pop() ?? navigation.route;
  dismissErrors();
}
