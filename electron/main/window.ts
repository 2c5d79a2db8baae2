import fs from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, BrowserWindow, nativeTheme, protocol, session, type WebPreferences } from 'electron';
import { writeCrash } from '../diagnostics.ts';

export const ORIGIN = 'app://kinword';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.ttf': 'font/ttf',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

const built = (name: string) => fileURLToPath(import.meta.resolve(`#out/${name}`));

/** The rules for every page. It must run before the app is ready. */
export function restrictPages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => event.url.startsWith('about:') || event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
  // The spelling checker would download dictionaries.
  app.on('session-created', (created) => {
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
  });
}

async function serve(request: Request): Promise<Response> {
  const folder = path.dirname(built('renderer/index.html'));
  const file = path.join(folder, new URL(request.url).pathname);
  const type = TYPES[path.extname(file)];
  const body = type && file.startsWith(folder + path.sep) ? await fs.readFile(file).catch(() => null) : null;
  return new Response(body, {
    status: body ? 200 : 404,
    headers: { 'Content-Type': type ?? '', 'Content-Security-Policy': POLICY },
  });
}

export const windowOptions = (webPreferences?: WebPreferences) => ({
  backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1e23' : '#ffffff',
  webPreferences: {
    ...webPreferences,
    sandbox: true,
    contextIsolation: true,
    spellcheck: false,
    devTools: !app.isPackaged,
  },
});

export function createWindow(): BrowserWindow {
  const { defaultSession } = session;
  protocol.handle('app', serve);
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !/^(app|data|blob|devtools):/.test(url) }),
  );
  const window = new BrowserWindow({
    title: 'Kinword',
    width: 1360,
    height: 860,
    minWidth: 960,
    minHeight: 560,
    ...windowOptions({ preload: built('preload/preload.cjs') }),
  });
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return;
    writeCrash('window', reason);
    window.reload();
  });
  void window.loadURL(`${ORIGIN}/index.html`);
  return window;
}
