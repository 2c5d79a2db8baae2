import type { Picked } from '#core/contract/bridge.ts';
import { MENUS, type MenuAction, type MenuActionId } from '#core/contract/menu.ts';
import { messageOf } from '#core/errors.ts';
import type { Action } from '../state/actions.svelte.ts';
import { bridge } from '../state/bridge.ts';
import { dialogs, startImport } from '../state/dialogs.svelte.ts';
import { finishEdits } from '../state/drafts.svelte.ts';
import { act, call } from '../state/engine.svelte.ts';
import { pickFiles, pickOut } from '../state/files.ts';
import { isDialogOpen, isTyping } from '../state/focus.ts';
import { refreshed } from '../state/freshness.svelte.ts';
import { showGuide } from '../state/help.ts';
import { notify, report } from '../state/messages.svelte.ts';
import { goBack, navigation, type Route } from '../state/navigation.svelte.ts';
import { askName, configure } from '../state/preferences.svelte.ts';
import { project } from '../state/project.svelte.ts';

/** Makes a project, which opens on the screen `first` once it is complete. Tells whether it was made. */
export async function createProject(name: string, first?: Route, sample = false): Promise<boolean> {
  const file = await pickOut('Where shall the project be saved?', `${name}.kinword`);
  if (!file) return false;
  [navigation.first, navigation.creating] = [first, true];
  const made = await act('project.create', { out: file.handle, sample });
  await refreshed();
  if (!made) navigation.first = undefined;
  navigation.creating = false;
  return Boolean(made);
}

/** Tells whether a project was opened. */
export async function openProject(given?: Picked): Promise<boolean> {
  const file = given ?? (await pickFiles('Open a project', ['kinword']))[0];
  if (!file) return false;
  try {
    await call('project.open', { files: [file.handle] });
    return true;
  } catch (error) {
    const problem = messageOf(error);
    const backups = /damaged|not a Kinword/.test(problem) ? await call('backups.list', { files: [file.handle] }) : [];
    if (backups.length) dialogs.open = { kind: 'backups', file, problem };
    else report(error);
    return false;
  }
}

export async function mergeCopy(): Promise<void> {
  const [file] = await pickFiles('Merge a colleague’s copy', ['kinword']);
  if (file) dialogs.open = { kind: 'merge', file };
}

export async function travel(direction: 'undo' | 'redo'): Promise<void> {
  await finishEdits();
  const step = await act(`history.${direction}`, {});
  if (step)
    notify(
      step.value ? `${direction === 'undo' ? 'Undid' : 'Redid'}: ${step.value}` : `There is nothing to ${direction}.`,
    );
}

const show = (kind: 'palette' | 'shortcuts' | 'export' | 'copy' | 'backups') => () => (dialogs.open = { kind });

async function copyDiagnostics(): Promise<void> {
  await bridge.copyDiagnostics();
  notify('Copied the diagnostics, to paste into a bug report. They hold none of your data.');
}

/** These work even while a dialog is open. */
const ALWAYS = {
  guide: showGuide,
  manual: () => bridge.help('README.md'),
  cite: () => bridge.help('guides/cite-kinword.md'),
  diagnostics: copyDiagnostics,
  'theme-system': () => configure({ theme: 'system' }),
  'theme-light': () => configure({ theme: 'light' }),
  'theme-dark': () => configure({ theme: 'dark' }),
};

const ANY_TIME = {
  ...ALWAYS,
  new: () => createProject('Untitled'),
  open: () => openProject(),
  name: askName,
  palette: show('palette'),
  shortcuts: show('shortcuts'),
};

const RUN: Record<MenuActionId, () => unknown> = {
  ...ANY_TIME,
  close: () => act('project.close', {}),
  'import-lexicon': () => startImport('lexicon'),
  'import-corpus': () => startImport('corpus'),
  export: show('export'),
  copy: show('copy'),
  merge: mergeCopy,
  backups: show('backups'),
  undo: () => travel('undo'),
  redo: () => travel('redo'),
  back: goBack,
};

export const menuActions = (): (Action & MenuAction)[] =>
  Object.values<readonly (readonly MenuAction[])[]>(MENUS)
    .flat(2)
    .map((item) => ({
      ...item,
      enabled: item.id in ANY_TIME || Boolean(project.info),
      repeats: item.id === 'undo' || item.id === 'redo',
      run: RUN[item.id as MenuActionId],
    }));

/** Whether a dialog stands in the way of something that the user asked for. If so, the user is told. */
export function isBlockedByDialog(): boolean {
  if (isDialogOpen()) notify('Close the dialog first.');
  return isDialogOpen();
}

/** The menu bar stays in reach while a dialog is open, and on a Mac it also gets the keys that the page left alone. */
export function runFromMenu(id: string): void {
  if ((id === 'undo' || id === 'redo') && isTyping()) return void document.execCommand(id);
  if (!(id in ALWAYS) && isBlockedByDialog()) return;
  const action = menuActions().find((other) => other.id === id);
  if (action?.enabled) void action.run();
  else notify('Open a project first.');
}
