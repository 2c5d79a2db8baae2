import { explain } from '#core/errors.ts';
import { keepBugLog } from '../diagnostics.ts';
import { programFor } from './program.ts';
import { warn } from './support.ts';

keepBugLog('command line');
// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => undefined);
try {
  await (await programFor(process.argv.slice(2))).parseAsync();
} catch (error) {
  warn(`kinword: ${explain(error)}`);
  process.exitCode = 1;
}
