// Drives the real app. It needs a display: `npm test` and `npm run bench` supply a virtual one.
import path from 'node:path';
import { _electron } from '@playwright/test';
import { ensureElectron, rootFlags } from '../../scripts/bootstrap.mjs';
import { writeSettings } from '../../electron/settings.ts';
import { root, tempHome } from './kinword.js';

/**
 * Chromium drops keys and clicks until it has painted a new page, and a test is quicker than that. Playwright turns this
 * off only for an Electron that it finds itself.
 */
export const FLAGS = [...rootFlags, '--allow-pre-commit-input'];

/** Starts the app at 1280×720, with `project` open. An `annotator` of '' makes it ask for a name. */
export async function launch({
  project,
  home = tempHome(),
  annotator = 'Ana',
  theme = 'light',
  env = {},
  executable,
  args = [],
} = {}) {
  if (annotator) writeSettings(home, { annotator, theme, recent: [] });
  const app = await _electron.launch({
    executablePath: executable ?? ensureElectron(process.execPath),
    args: [...(executable ? [] : [root]), ...FLAGS, ...args, ...(project ? [project] : [])],
    env: { ...process.env, KINWORD_HOME: home, ...env },
    colorScheme: null,
    timeout: 40_000,
  });
  const page = await app.firstWindow();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1280, 720));
  return {
    app,
    page,
    home,
    /** What the page has thrown or logged as an error. */
    errors,
    /** Answers file dialogs from now on with these paths. */
    choose: (...files) =>
      app.evaluate(
        ({ dialog }, filePaths) => {
          dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
          dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0] });
        },
        files.map((file) => path.resolve(file)),
      ),
    /** Clicks an item of the menu bar, by its ID. */
    menu: (id) => app.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id),
    /** Shows a screen, by its title. */
    go: (title) => page.getByRole('navigation').getByRole('button', { name: title }).click(),
    /** Runs a command as the page would. */
    async call(name, input = {}) {
      const outcome = await page.evaluate((args) => window.kinword.call(...args, crypto.randomUUID()), [name, input]);
      if ('error' in outcome) throw new Error(outcome.error);
      return outcome.value;
    },
    close: () => app.close(),
  };
}
