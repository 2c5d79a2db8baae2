import type { ProjectInfo } from '#core/contract/project.ts';
import type { Language } from '#core/lexicon/records.ts';
import { languageLabel } from '#core/text/languages.ts';

class OpenProject {
  /** Undefined until the engine has answered, and null while no project is open. */
  info = $state.raw<ProjectInfo | null>();
  readonly #languages = $derived(JSON.stringify(this.info?.languages ?? []));
  /** It changes only when a language does. */
  readonly languages = $derived(JSON.parse(this.#languages) as Language[]);
}

export const project = new OpenProject();

const languageOf = (id: string) => project.languages.find((language) => language.id === id) ?? { name: '?', tag: '' };

export const languageName = (id: string): string => languageOf(id).name;

/** A language's tag or, if it has none, its name. */
export const languageTag = (id: string): string => languageLabel(languageOf(id));

/** State that is kept for this project on this computer, such as a screen's filters. Call it as a component starts. */
export function remembered<T extends object>(name: string, initial: T): T {
  const key = `${project.info?.uid} ${name}`;
  const state = $state({ ...initial, ...(JSON.parse(localStorage.getItem(key) ?? '{}') as Partial<T>) });
  $effect(() => localStorage.setItem(key, JSON.stringify(state)));
  return state;
}
