// Text is noted on this computer as it is typed, and forgotten once the project has it. Whatever is left was refused
// or cut short, and the window shows it until the user has dealt with it.
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { refreshed } from './freshness.svelte.ts';
import { project } from './project.svelte.ts';

export interface UnsavedText {
  /** Where it was typed. */
  label: string;
  text: string;
  /** False if the window closed first, when the text may have been saved after all. */
  refused: boolean;
}

/** Undefined if the text was refused, as from a failed `act` or from `notify`, and otherwise anything. */
export type SaveResult = (object & { then?: never }) | string | true | undefined;
export type SaveText = (text: string) => SaveResult | Promise<SaveResult>;

export const unsavedTexts = new SvelteMap<string, UnsavedText>();

const prefix = () => `${project.info?.uid} unsaved `;

export const newNoteKey = (): string => prefix() + crypto.randomUUID();

export function noteText(key: string, unsaved: UnsavedText): void {
  try {
    if (unsaved.text.trim()) localStorage.setItem(key, JSON.stringify(unsaved));
    else localStorage.removeItem(key);
  } catch {
    // A text of megabytes does not fit. It is still in its field.
  }
}

export function forgetText(key: string): void {
  localStorage.removeItem(key);
  unsavedTexts.delete(key);
}

/** Finds what was left unsaved in the project that has just been opened. */
export function recallUnsavedTexts(): void {
  unsavedTexts.clear();
  for (const [key, value] of Object.entries<string>(localStorage))
    if (key.startsWith(prefix())) unsavedTexts.set(key, JSON.parse(value) as UnsavedText);
}

const typing = new SvelteSet<Draft>();
const underWay = new SvelteSet<Promise<unknown>>();

/** Marks an edit that takes several calls, so that an undo or the closing of the project cannot overtake it. */
export function editing<T>(work: Promise<T>): Promise<T> {
  const done: Promise<unknown> = work.catch(() => undefined).then(() => underWay.delete(done));
  underWay.add(done);
  return work;
}

/** Saves what is being typed, and waits for the edits that are under way. */
export async function finishEdits(): Promise<void> {
  for (const draft of typing) void draft.save();
  await Promise.all(underWay);
}

/** What is typed into one field, with the way to save it to the record that it was typed into. */
export class Draft {
  text = $state('');
  #stage = $state<'typing' | 'saving' | 'refused' | 'done'>('typing');
  readonly #key = newNoteKey();
  readonly #label: string;
  readonly #original: string;
  readonly #save: SaveText;

  constructor(label: string, original: string, save: SaveText) {
    [this.#label, this.#original, this.#save] = [label, original, save];
  }

  get isRefused(): boolean {
    return this.#stage === 'refused' && unsavedTexts.has(this.#key);
  }

  /** Whether more typing goes on with this draft. */
  get isOpen(): boolean {
    return this.#stage === 'typing' || this.isRefused;
  }

  /** Whether the field should show this text, since the saved value does not have it yet. */
  get isAhead(): boolean {
    return this.isOpen || this.#stage === 'saving';
  }

  type(text: string): void {
    [this.text, this.#stage] = [text, 'typing'];
    typing.add(this);
    unsavedTexts.delete(this.#key);
    noteText(this.#key, { label: this.#label, text, refused: false });
  }

  discard(): void {
    typing.delete(this);
    forgetText(this.#key);
    this.#stage = 'done';
  }

  async save(): Promise<void> {
    if (!typing.delete(this)) return;
    if (this.text === this.#original) return this.discard();
    this.#stage = 'saving';
    if (!(await editing(this.#send()))) return;
    await refreshed();
    this.#stage = 'done';
  }

  async #send(): Promise<boolean> {
    const unsaved = { label: this.#label, text: this.text, refused: true };
    if ((await Promise.resolve(this.#save(this.text))) !== undefined || !this.text.trim()) {
      forgetText(this.#key);
      return true;
    }
    noteText(this.#key, unsaved);
    unsavedTexts.set(this.#key, unsaved);
    this.#stage = 'refused';
    return false;
  }
}
