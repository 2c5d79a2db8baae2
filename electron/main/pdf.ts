import fs from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { BrowserWindow, session } from 'electron';
import { CANCELLED, UserError } from '#core/errors.ts';
import { pagesOfAnchors } from '#core/reports/index.ts';

/** Chromium cannot put page numbers into a table of contents, so they are read from a first print and filled in. */
const NUMBER_CONTENTS = `(pages) => {
  for (const link of document.querySelectorAll('nav a')) link.dataset.page = pages[link.hash.slice(1)] ?? '';
}`;

/** The page's image at 288 pixels to the inch, or as near as a canvas allows. */
const IMAGE_AS_PNG = `(() => {
  const [image] = document.images;
  const scale = Math.min(3, 16000 / Math.max(image.width, image.height), Math.sqrt(1e8 / (image.width * image.height)));
  const canvas = Object.assign(document.createElement('canvas'), { width: scale * image.width, height: scale * image.height });
  canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL().split(',')[1];
})()`;

/** Prints a self-contained HTML file. The window is offscreen, because a merely hidden one needs a display. */
export async function printPdf(html: string, pdf: string, signal?: AbortSignal): Promise<void> {
  const url = pathToFileURL(html).href;
  const isolated = session.fromPartition(`print ${url}`, { cache: false });
  isolated.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  // The page itself is the only thing that may be loaded.
  isolated.webRequest.onBeforeRequest(({ resourceType, url }, answer) =>
    answer({ cancel: !url.startsWith('data:') && !(resourceType === 'mainFrame' && url.startsWith('file:')) }),
  );
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: isolated, offscreen: true, sandbox: true, contextIsolation: true, spellcheck: false },
  });
  const page = window.webContents;
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => event.preventDefault());
  const stopped = new Promise<never>((_resolve, reject) => {
    page.once('render-process-gone', () =>
      reject(new UserError('The report is too large to print. Filter or split it.')),
    );
    signal?.addEventListener('abort', () => reject(new UserError(CANCELLED)));
  });
  const print = (final: boolean) =>
    page.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: final,
      generateDocumentOutline: final,
    });

  async function run(): Promise<void> {
    await page.loadURL(url);
    if (pdf.endsWith('.png'))
      return fs.writeFile(pdf, (await page.executeJavaScript(IMAGE_AS_PNG)) as string, 'base64');
    await page.executeJavaScript('Promise.all([...document.fonts].map((font) => font.load())).then(() => true)');
    if (await page.executeJavaScript('document.querySelector("nav") !== null')) {
      const pages = pagesOfAnchors((await print(false)).toString('latin1'));
      await page.executeJavaScript(`(${NUMBER_CONTENTS})(${JSON.stringify(pages)})`);
    }
    await fs.writeFile(pdf, await print(true));
  }

  try {
    await Promise.race([run(), stopped]);
  } finally {
    window.destroy();
  }
}
