import { BrowserWindow, screen, shell } from 'electron';
import { installHelpMenus } from './menu.ts';
import { ORIGIN, windowOptions } from './window.ts';

const WIDTH = 860;

let help: BrowserWindow | undefined;

/** The manual has a window of its own, so that a guide can be read beside a screen or a dialog. It has no bridge. */
function createHelpWindow(beside: BrowserWindow): BrowserWindow {
  const area = screen.getDisplayMatching(beside.getBounds()).workArea;
  const width = Math.min(WIDTH, area.width);
  const window = new BrowserWindow({
    ...windowOptions(),
    title: 'Kinword manual',
    x: area.x + area.width - width,
    y: area.y,
    width,
    height: Math.min(900, area.height),
    minWidth: 380,
    minHeight: 320,
  });
  installHelpMenus(window);
  window.webContents.setWindowOpenHandler(({ url }) => {
    if (url.startsWith('https://')) shell.openExternal(url).catch(console.error);
    return { action: 'deny' };
  });
  window.on('closed', () => (help = undefined));
  return window;
}

/** Shows a page of the manual, such as "guides/basics.md#keys". */
export function showHelp(page: string, beside: BrowserWindow): void {
  help ??= createHelpWindow(beside);
  // Loading fails only if another page is asked for meanwhile, or the window is closed.
  help.loadURL(`${ORIGIN}/help.html#docs/${page}`).catch(() => undefined);
  if (help.isMinimized()) help.restore();
  help.show();
}
