import type { Command } from 'commander';
import { diagnostics, diagnosticsText } from '../../diagnostics.ts';
import { define, print } from '../support.ts';

export function register(program: Command): void {
  define(program, 'diagnostics', 'Show the versions and the log of bugs, for a bug report.', 'diagnostics').action(
    () => {
      const found = diagnostics();
      print(found, () => diagnosticsText(found));
    },
  );
}
