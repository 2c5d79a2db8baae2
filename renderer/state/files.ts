import type { Picked } from '#core/contract/bridge.ts';
import { bridge } from './bridge.ts';
import { act } from './engine.svelte.ts';
import { notify } from './messages.svelte.ts';

/** Asks for files to read. A command takes their handles as `files`. */
export const pickFiles = (title: string, extensions?: string[], several = false): Promise<Picked[]> =>
  bridge.pick({ mode: several ? 'files' : 'file', title, extensions });

export const pickFolder = async (title: string): Promise<Picked | undefined> =>
  (await bridge.pick({ mode: 'folder', title }))[0];

/** Asks where to save, offering a name whose extension is the format's. A command takes the handle as `out`. */
export async function pickOut(title: string, name: string): Promise<Picked | undefined> {
  const extensions = /\.(\w+)$/.exec(name)?.slice(1);
  return (await bridge.pick({ mode: 'save', title, name: name.replace(/[\\/:*?"<>|]/g, ' '), extensions }))[0];
}

export const handlesOf = (files: Picked[]): string[] => files.map(({ handle }) => handle);

/** Saves what a screen has made, where the user says. */
export async function saveData(
  name: string,
  make: () => string | Uint8Array<ArrayBuffer> | Promise<string | Uint8Array<ArrayBuffer>>,
): Promise<void> {
  const file = await pickOut('Save', name);
  if (file && (await act('file.save', { out: file.handle, data: await make() }))) notify(`Saved ${file.name}.`);
}
