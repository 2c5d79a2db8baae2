import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { MENUS, type MenuAction } from '#core/contract/menu.ts';

const isMac = process.platform === 'darwin';
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

const ZOOM: Item[] = [{ role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'resetZoom' }];

const SYSTEM_ITEMS: Record<string, Item[]> = {
  File: [{ role: isMac ? 'close' : 'quit' }],
  Edit: CLIPBOARD,
  View: [...ZOOM, { role: 'togglefullscreen' }],
  Help: [{ role: 'about' }],
};

const menuBar = (menus: Item[]) =>
  Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus);

/** A Mac has one menu bar, which must change with the window in front, or ⌘Z in the manual would undo an edit. */
function attach(window: BrowserWindow, menu: Menu): void {
  if (isMac) window.on('focus', () => Menu.setApplicationMenu(menu));
  else window.setMenu(menu);
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? CLIPBOARD : [{ role: 'copy' }]).popup();
  });
}

export function installHelpMenus(window: BrowserWindow): void {
  const menus: Item[] = [
    { label: '&File', submenu: [{ role: 'close' }] },
    { role: 'editMenu' },
    { label: '&View', submenu: ZOOM },
  ];
  attach(window, menuBar(menus));
}

export function installMenus(window: BrowserWindow, run: (action: string) => void): void {
  const item = ({ id, label, key }: MenuAction): Item => ({
    id,
    label,
    // A Mac's menu always listens for its keys, and there Option with an arrow moves through text.
    accelerator: isMac && key?.startsWith('Alt') ? undefined : key?.replace('Mod', 'CmdOrCtrl').replace('Arrow', ''),
    // The page handles the keys, since what they do depends on where the focus is.
    registerAccelerator: false,
    click: () => run(id),
  });
  const menus = Object.entries<readonly (readonly MenuAction[])[]>(MENUS).map(([label, groups]): Item => ({
    label: `&${label}`,
    submenu: [
      ...groups.flatMap((group): Item[] => [...group.map(item), { type: 'separator' }]),
      ...(SYSTEM_ITEMS[label] ?? []),
    ],
  }));
  const menu = menuBar(menus);
  Menu.setApplicationMenu(menu);
  attach(window, menu);
}
