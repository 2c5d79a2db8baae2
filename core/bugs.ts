import { z } from 'zod';

/** What is kept of a bug: its kind and its place in the code. An error's message is not, as it can quote the user's data. */
export const bugTrace = z.strictObject({ kind: z.string().max(200), frames: z.array(z.string().max(300)).max(100) });
export type BugTrace = z.output<typeof bugTrace>;

/** The words in the messages of JavaScript and Svelte that say what went wrong, and quote nothing. */
const STOCK_PHRASES = new RegExp(
  [
    'Cannot (read|set) properties of (undefined|null)',
    'is not (a function|a constructor|iterable|defined|valid JSON)',
    'Invalid (typed )?(array|string) length',
    'Maximum call stack size exceeded',
    'allocation failed',
    'could not be cloned',
    'svelte\\.dev/e/[a-z_]+',
  ].join('|'),
);

const FRAME = /^ {4}at (?:(?:async |new )*([\w$.#<>]+)[^(]*\()?(?:async )?(.+:\d+:\d+)\)?$/;

/** The end of a path, from a folder of Kinword's own on: its beginning can hold the user's name. */
const OWN_FILE = /(?:^(?=node:)|^.*\/(?=(?:out|assets|node_modules|core|db|electron|native-models)\/))(.*)/;

export function traceOf(error: unknown): BugTrace {
  if (!(error instanceof Error)) return { kind: `A thrown ${typeof error}`, frames: [] };
  const { name, message, stack = '', code } = error as Error & { code?: unknown };
  const frames = stack
    .replace(message, '')
    .split('\n')
    .flatMap((line) => {
      const [, caller = '', place = ''] = FRAME.exec(line) ?? [];
      const file = OWN_FILE.exec(place.replaceAll('\\', '/'))?.[1];
      return file ? `${caller} ${file}`.trim() : [];
    });
  const facts = [name, typeof code === 'string' && /^[A-Z_]+$/.exec(code)?.[0], STOCK_PHRASES.exec(message)?.[0]];
  return { kind: facts.filter(Boolean).join(': '), frames };
}

let log: (trace: BugTrace) => void = () => undefined;

/** Says where this process's bugs go. Each process does so as it starts. */
export const logBugsTo = (destination: typeof log): void => void (log = destination);

export const logBug = (error: unknown): void => log(traceOf(error));
