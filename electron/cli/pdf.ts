import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CANCELLED, UserError } from '#core/errors.ts';

/** Starts Electron without a display to print a page. */
export async function printPdf(html: string, pdf: string, signal: AbortSignal): Promise<void> {
  const bootstrap = (await import(
    /* @vite-ignore */ import.meta.resolve('#scripts/bootstrap.mjs')
  )) as typeof import('../../scripts/bootstrap.mjs');
  const electron = bootstrap.ensureElectron(process.execPath);
  bootstrap.ensureDesktop(electron, false);
  const flags = process.platform === 'linux' ? ['--ozone-platform=headless', ...bootstrap.rootFlags] : [];
  await promisify(execFile)(electron, [bootstrap.root, ...flags], {
    signal,
    env: { ...process.env, KINWORD_PRINT: JSON.stringify([html, pdf]) },
  }).catch((error: { stderr?: string }) => {
    if (signal.aborted) throw new UserError(CANCELLED);
    throw new UserError(`The PDF could not be printed. ${error.stderr?.trim().split('\n').at(-1) ?? ''}`);
  });
}
