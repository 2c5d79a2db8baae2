import fs from 'node:fs';
import path from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { PickRequest } from '#core/contract/bridge.ts';

const PROPERTIES = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory', 'createDirectory'],
} as const;

/**
 * Shows a file dialog that starts in `lastFolder` or, if that is gone, in Documents. Left to itself, Electron would
 * always start in Downloads. The list is empty if the user cancels.
 */
export async function showFileDialog(
  window: BrowserWindow,
  { mode, title, extensions, name = '' }: PickRequest,
  lastFolder: string,
): Promise<string[]> {
  const folder = fs.existsSync(lastFolder) ? lastFolder : app.getPath('documents');
  const filters = extensions && [
    { name: extensions.join(', '), extensions },
    { name: 'All files', extensions: ['*'] },
  ];
  if (mode !== 'save') {
    const options = { title, filters, defaultPath: folder, properties: [...PROPERTIES[mode]] };
    return (await dialog.showOpenDialog(window, options)).filePaths;
  }
  const { filePath } = await dialog.showSaveDialog(window, {
    title,
    filters,
    defaultPath: path.join(folder, path.basename(name)),
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  const completed = filePath && extensions && !path.extname(filePath) ? `${filePath}.${extensions[0]}` : filePath;
  // The dialog asked about overwriting the name as it was typed, and no other.
  return !filePath ? [] : [fs.existsSync(completed) ? filePath : completed];
}
