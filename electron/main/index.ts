import path from 'node:path';
import { app } from 'electron';
import type { WindowEvent } from '#core/contract/bridge.ts';
import { explain } from '#core/errors.ts';
import { keepBugLog } from '../diagnostics.ts';
import { kinwordHome } from '../environment.ts';
import { serveWindow } from './bridge.ts';
import { Handles } from './handles.ts';
import { installMenus } from './menu.ts';
import { printPdf } from './pdf.ts';
import { Supervisor } from './supervisor.ts';
import { createWindow, restrictPages } from './window.ts';

const projectIn = (args: string[], folder: string) =>
  args.filter((arg) => /\.kinword$/i.test(arg)).map((arg) => path.resolve(folder, arg))[0];

/** The command line starts Electron only to print a page. */
function printAndExit(html: string, pdf: string): void {
  app.setPath('userData', path.join(kinwordHome(), 'cache', 'printer'));
  app.disableHardwareAcceleration();
  app.on('window-all-closed', () => undefined);
  app
    .whenReady()
    .then(() => printPdf(html, pdf))
    .then(
      () => app.exit(0),
      (error: unknown) => {
        console.error(explain(error));
        app.exit(1);
      },
    );
}

function runWorkbench(): void {
  app.setPath('userData', path.join(kinwordHome(), 'window'));
  if (!app.requestSingleInstanceLock()) return app.quit();
  let wanted = projectIn(process.argv, process.cwd());
  let open: (file: string) => void = (file) => void (wanted = file);
  app.on('open-file', (event, file) => {
    event.preventDefault();
    open(file);
  });
  app.setAboutPanelOptions({
    applicationName: 'Kinword',
    applicationVersion: app.getVersion(),
    copyright: 'Free software under the GNU GPL, version 3 or later',
  });

  void app.whenReady().then(() => {
    const send = (event: WindowEvent) => window.isDestroyed() || window.webContents.send('event', event);
    const engine = new Supervisor(send);
    const window = createWindow();
    open = serveWindow(window, kinwordHome(), engine, new Handles());
    if (wanted) open(wanted);
    window.on('closed', () => app.quit());
    installMenus(window, (action) => send({ type: 'action', action }));
    app.on('second-instance', (_, args, folder) => {
      const file = projectIn(args, folder);
      if (file) open(file);
      window.show();
    });
    app.once('will-quit', (event) => {
      event.preventDefault();
      void engine.close().finally(() => app.exit(0));
    });
  });
}

keepBugLog('main');
restrictPages();
const printing = process.env['KINWORD_PRINT'];
if (printing) printAndExit(...(JSON.parse(printing) as [string, string]));
else runWorkbench();
