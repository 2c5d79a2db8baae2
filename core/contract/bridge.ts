import { z } from 'zod';
import type { BugTrace } from '../bugs.ts';
import type { Outcome } from '../errors.ts';
import type { EngineEvent } from './events.ts';

export const preferences = z.object({
  annotator: z.string().trim().max(200).default(''),
  theme: z.enum(['system', 'light', 'dark']).default('system'),
});
export type Preferences = z.output<typeof preferences>;

/** A file that the user has chosen. The window knows it by a handle, never by its path. */
export interface Picked {
  handle: string;
  name: string;
}

export const pickRequest = z.strictObject({
  mode: z.enum(['file', 'files', 'folder', 'save']),
  title: z.string(),
  extensions: z.array(z.string().regex(/^[\w.-]+$/)).optional(),
  /** The name offered for a file to save. */
  name: z.string().optional(),
});
export type PickRequest = z.input<typeof pickRequest>;

export type WindowEvent =
  | EngineEvent
  | { type: 'action'; action: string }
  /** The system asks for a project to be opened. */
  | { type: 'open'; file: Picked }
  /** The window is about to close. It saves what is being typed, and calls `readyToClose`. */
  | { type: 'closing' };

/** All that the window can reach outside itself. */
export interface Bridge {
  call(name: string, input: unknown, id: string): Promise<Outcome<unknown>>;
  cancel(id: string): void;
  /** Shows a file dialog. The list is empty if the user cancels. */
  pick(request: PickRequest): Promise<Picked[]>;
  dropped(files: object[]): Promise<Picked[]>;
  recent(): Promise<(Picked & { folder: string })[]>;
  /** Changes the preferences given, and returns all of them. */
  preferences(changes: Partial<Preferences>): Promise<Preferences>;
  copy(text: string): void;
  copyDiagnostics(): Promise<void>;
  /** Opens the manual at a page in docs/, such as "guides/basics.md". */
  help(page: string): void;
  logBug(trace: BugTrace): void;
  readyToClose(): void;
  /** Starts listening, and tells the main process that the window is ready. */
  listen(listener: (event: WindowEvent) => void): void;
}
