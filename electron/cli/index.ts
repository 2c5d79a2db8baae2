import { explain } from '#core/errors.ts';
import { program } from './program.ts';
import { warn } from './support.ts';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => undefined);
try {
  await program.parseAsync();
} catch (error) {
  warn(`kinword: ${explain(error)}`);
  process.exitCode = 1;
}
