import fs from 'node:fs';
import path from 'node:path';
import { clipboard, ipcMain, nativeTheme, session, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { bugTrace } from '#core/bugs.ts';
import { pickRequest, preferences, type WindowEvent } from '#core/contract/bridge.ts';
import { settle, unwrap } from '#core/errors.ts';
import { diagnosticsText, writeBug } from '../diagnostics.ts';
import { readSettings, writeSettings, type Settings } from '../settings.ts';
import { showFileDialog } from './file-dialogs.ts';
import type { Handles } from './handles.ts';
import { showHelp } from './help.ts';
import type { Supervisor } from './supervisor.ts';
import { ORIGIN } from './window.ts';

/** How long a closing window waits for typed text to be saved. Text that is not is offered again at the next start. */
const LONGEST_SAVE = 3000;

/** Answers the window, and nothing else. Returns what opens a project on the system's behalf. */
export function serveWindow(window: BrowserWindow, home: string, engine: Supervisor, handles: Handles) {
  let settings = readSettings(home);
  nativeTheme.themeSource = settings.theme;
  const configure = (changes: Partial<Settings>) => {
    settings = { ...settings, ...changes };
    nativeTheme.themeSource = settings.theme;
    // Settings that cannot be saved still hold until the app quits.
    void settle(() => writeSettings(home, settings));
  };

  async function call(name: string, input: { files?: string[]; out?: string }, id: string): Promise<unknown> {
    const value = unwrap(await engine.call(name, input, { annotator: settings.annotator, id }));
    const { project } = engine;
    if (project && project !== settings.recent[0])
      configure({
        folder: path.dirname(project),
        recent: [project, ...settings.recent.filter((file) => file !== project)].slice(0, 8),
      });
    if (name !== 'catalogue.download') return value;
    return { files: (value as { files: string[] }).files.map((file) => handles.give(file).handle) };
  }

  const send = (event: WindowEvent) => window.webContents.send('event', event);
  const { promise: ready, resolve: markReady } = Promise.withResolvers<void>();
  let isReady = false;

  const { promise: mayClose, resolve: allowClosing } = Promise.withResolvers<void>();
  window.on('close', (event) => {
    if (!isReady) return;
    event.preventDefault();
    send({ type: 'closing' });
    setTimeout(allowClosing, LONGEST_SAVE);
  });
  void mayClose.then(() => {
    session.defaultSession.flushStorageData();
    window.destroy();
  });

  let opening: Promise<unknown> = Promise.resolve();
  const text = z.string();
  const channels: Record<string, (...args: unknown[]) => unknown> = {
    call: (name, input, id) =>
      opening.then(() => settle(() => call(text.parse(name), handles.resolve(input), text.parse(id)))),
    cancel: (id) => engine.cancel(text.parse(id)),
    async pick(given) {
      const request = pickRequest.parse(given);
      const files = await showFileDialog(window, request, settings.folder);
      if (files[0]) configure({ folder: path.dirname(files[0]) });
      return files.map((file) => handles.give(file, ['save', 'folder'].includes(request.mode)));
    },
    dropped: (files) =>
      z
        .array(text)
        .parse(files)
        .map((file) => handles.give(file)),
    recent: () =>
      settings.recent
        .filter((file) => fs.existsSync(file))
        .map((file) => ({ ...handles.give(file), folder: path.dirname(file) })),
    preferences(changes) {
      const { annotator, theme } = settings;
      const chosen = preferences.parse({ annotator, theme, ...z.looseObject({}).parse(changes) });
      if (chosen.annotator !== annotator || chosen.theme !== theme) configure(chosen);
      return chosen;
    },
    copy: (content) => clipboard.writeText(text.parse(content)),
    copyDiagnostics: () => clipboard.writeText(diagnosticsText()),
    help: (page) => showHelp(text.regex(/^[\w/-]+\.md(#[\w-]+)?$/).parse(page), window),
    logBug: (trace) => writeBug('window', bugTrace.parse(trace)),
    ready() {
      isReady = true;
      markReady();
    },
    readyToClose: () => allowClosing(),
  };
  for (const [channel, answer] of Object.entries(channels))
    ipcMain.handle(channel, (event, ...args: unknown[]) => {
      if (event.senderFrame !== window.webContents.mainFrame || !event.senderFrame.url.startsWith(`${ORIGIN}/`))
        throw new Error('Only Kinword’s own page may ask.');
      return answer(...args);
    });

  return (file: string): void => {
    const askWindow = () => void ready.then(() => send({ type: 'open', file: handles.give(file) }));
    // A window that is in use must first save what is being typed.
    if (isReady) askWindow();
    // If it fails, the window tries too, and so can explain and offer the backups.
    else opening = call('project.open', { files: [file] }, '').catch(askWindow);
  };
}
