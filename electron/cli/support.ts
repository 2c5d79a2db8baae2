import { InvalidArgumentError, Option, type Command } from 'commander';
import { unique } from '#core/collections.ts';
import type { EngineEvent } from '#core/contract/events.ts';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import type { Cell } from '#core/formats/grid.ts';
import { plain } from '#core/text/numbers.ts';
import type { Access } from '#db/project.ts';
import { kinwordHome } from '../environment.ts';

/** The options that every command takes. */
export const common: { json?: boolean; annotator?: string } = {};

/** Adds a command, such as `undo <project>`, with an example for its help. */
export const define = (parent: Command, usage: string, description: string, example: string): Command =>
  parent.command(usage).description(description).addHelpText('after', `\nExample:\n  kinword ${example}`);

/** A command that only groups others, such as `import`; made on first use. */
export const group = (program: Command, name: string, description = ''): Command =>
  program.commands.find((command) => command.name() === name) ?? program.command(name).description(description);

/** An option with fixed values, the first of which is its default. */
export const choice = (flags: string, description: string, values: readonly string[]): Option =>
  new Option(flags, description).choices(values).default(values[0]);

export const commaList = (text: string): string[] => text.split(',').map((item) => item.trim());

export function numeric(text: string): number {
  const value = Number(text.replace(',', '.'));
  if (!text.trim() || !Number.isFinite(value)) throw new InvalidArgumentError('It is not a number.');
  return value;
}

export function positiveCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text.trim())) throw new InvalidArgumentError('It is not a whole number above 0.');
  return Number(text);
}

/** Users' text may hold control characters, which a terminal would obey. */
const printable = (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');

export const warn = (message: string): void => void process.stderr.write(`${printable(message)}\n`);

/** Prints a result: as JSON with --json, and otherwise as the text given. */
export function print(result: unknown, text: () => string): void {
  process.stdout.write(`${common.json ? JSON.stringify(result) : printable(text())}\n`);
}

/** Rows in aligned columns, with fractions to three places and a dash for what is missing. */
export function table(rows: Cell[][]): string {
  const shown = (cell: Cell) =>
    typeof cell === 'number' && !Number.isInteger(cell) ? plain(cell, 3) : String(cell ?? '–').replace(/\s+/g, ' ');
  const cells = rows.map((row) => row.map(shown));
  const widths = cells[0]?.map((_, i) =>
    Math.min(
      40,
      cells.reduce((most, row) => Math.max(most, row[i]?.length ?? 0), 0),
    ),
  );
  return cells
    .map((row) =>
      row
        .map((cell, i) => cell.padEnd(widths?.[i] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

function reporter(): (event: EngineEvent) => void {
  const began = performance.now();
  let last = '';
  return (event) => {
    if (event.type === 'warning') warn(event.message);
    if (event.type !== 'progress' || !event.message) return;
    const percent = event.fraction === null ? '' : ` ${Math.round(event.fraction * 100)}%`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${printable(event.message)}${percent}\r`);
    // A log gets a line for each stage of long work.
    else if (event.message !== last && performance.now() - began > 10_000) warn((last = event.message));
  };
}

/** Runs commands on an engine with no project open. */
export async function withEngine<T>(work: (call: Call) => Promise<T>): Promise<T> {
  const [{ Engine }, { FEATURES }, { nodeHost }, { readSettings }, { userName }] = await Promise.all([
    import('../engine/runtime/engine.ts'),
    import('../engine/features.ts'),
    import('./host.ts'),
    import('../settings.ts'),
    import('#db/lock.ts'),
  ]);
  const engine = new Engine(kinwordHome(), nodeHost(reporter()), FEATURES);
  const annotator = common.annotator || readSettings(kinwordHome()).annotator || userName();
  const cancel = () => engine.cancel();
  process.once('SIGINT', cancel).once('SIGTERM', cancel);
  try {
    return await work(((name, input) => engine.call(name, input, { annotator, id: name })) as Call);
  } finally {
    if (process.stderr.isTTY) process.stderr.write('\x1b[K');
    await engine.close();
  }
}

/** Runs commands on a project. 'either' suits an analysis: it saves its run unless the project is open elsewhere. */
export const withProject = <T>(file: string, access: Access, work: (call: Call) => Promise<T>): Promise<T> =>
  withEngine(async (call) => {
    await call('project.open', { files: [file], access });
    return work(call);
  });

/** A time as the local date, hour and minute. */
export const when = (time: number): string => new Date(time).toLocaleString('sv').slice(0, 16);

export const assignments = (text: string) =>
  commaList(text).map((item): [string, string] => {
    const [, field, header] = /^([^=]+)=(.+)$/.exec(item) ?? [];
    if (!field || !header) throw new UserError(`--columns takes field=header, such as form=Word, not "${item}".`);
    return [field.trim(), header.trim()];
  });

export function warnOfEncodings(encodings: string[]): void {
  const guessed = unique(encodings).filter((encoding) => encoding && !/^utf/i.test(encoding));
  if (guessed.length)
    warn(`Read as ${guessed.join(', ')}. If letters look wrong, undo and import again with --encoding.`);
}

/** Makes one change and says what it was. */
export const change = (project: string, work: (call: Call) => Promise<unknown>) =>
  withProject(project, 'write', async (call) => {
    const result = await work(call);
    print({ result: result ?? null }, () => `Done.${typeof result === 'string' ? ` ID: ${result}` : ''}`);
  });

/** The two sides of "name=value". */
export function assignment(text: string, example: string): [string, string] {
  const [, name, value] = /^(.+)=([^=]*)$/.exec(text) ?? [];
  if (!name || value === undefined) throw new UserError(`Write it as "${example}", not as "${text}".`);
  return [name, value];
}
