import type { Picked } from '#core/contract/bridge.ts';
import { bridge } from './bridge.ts';

/** The dialogs that any screen or menu can open. */
export type AppDialog =
  | { kind: 'palette' | 'shortcuts' | 'export' | 'copy' }
  | { kind: 'lexicon' | 'corpus'; files: Picked[]; name?: string; licence?: string; as?: 'dictionary' }
  /** With neither, it is the file that has replaced the open project's. */
  | { kind: 'merge'; file?: Picked; backup?: string }
  /** A file that is given is one that would not open, for this reason. */
  | { kind: 'backups'; file?: Picked; problem?: string };

class Dialogs {
  open = $state.raw<AppDialog | null>(null);
}

export const dialogs = new Dialogs();

export const closeDialog = (): void => void (dialogs.open = null);

const TITLES = { lexicon: 'Import a lexicon', corpus: 'Import a corpus: choose a file for each language' };

/** Asks for files, then shows the preview from which they are imported. */
export async function startImport(kind: 'lexicon' | 'corpus', name?: string): Promise<void> {
  const files = await bridge.pick({ mode: 'files', title: TITLES[kind] });
  if (files.length) dialogs.open = { kind, files, name };
}
