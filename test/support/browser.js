// Electron as a plain web browser, which saves downloads in DOWNLOADS.
import path from 'node:path';
import { app, BrowserWindow, session } from 'electron';

const { DOWNLOADS } = process.env;
app.setPath('userData', path.join(DOWNLOADS, 'profile'));
void app.whenReady().then(() => {
  session.defaultSession.on('will-download', (_, item) => item.setSavePath(path.join(DOWNLOADS, item.getFilename())));
  return new BrowserWindow().loadURL('about:blank');
});
