import { InvalidArgumentError, type Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import type { Storage } from '#core/contract/models.ts';
import { describeBytes } from '#core/text/describe.ts';
import { define, group, print, when, withEngine, withProject } from '../../support.ts';

function size(text: string): number {
  const [, number = '', unit = ''] = /^(\d+(?:[.,]\d+)?)\s*([kMGT])B?$/i.exec(text.trim()) ?? [];
  if (!unit) throw new InvalidArgumentError('Give a size with its unit, such as 500MB or 2GB.');
  return Math.round(Number(number.replace(',', '.')) * 1000 ** ('KMGT'.indexOf(unit.toUpperCase()) + 1));
}

const describe = (storage: Storage) =>
  [
    `In ${storage.folder}:`,
    `Imported data: ${describeBytes(storage.importedBytes)}`,
    ...storage.data.map(
      ({ id, about, bytes, time, inUse }) =>
        `  ${id}  ${about} (${describeBytes(bytes)}, imported ${when(time)}${inUse ? ', used by this project' : ''})`,
    ),
    `Cache: ${describeBytes(storage.cacheBytes)} of at most ${describeBytes(storage.cacheLimit)}`,
    `Models: ${describeBytes(storage.modelBytes)}`,
    `Downloads: ${describeBytes(storage.downloadBytes)}`,
    `Backups: ${describeBytes(storage.backupBytes)}`,
  ].join('\n');

/** Makes a change, if there is one, and says what is stored after it. */
async function report(project: string | undefined, change?: (call: Call) => Promise<unknown>) {
  const work = async (call: Call) => {
    await change?.(call);
    return call('storage.show', {});
  };
  const storage = await (project ? withProject(project, 'read', work) : withEngine(work));
  print(storage, () => describe(storage));
}

export function registerStorage(program: Command): void {
  const storage = group(program, 'storage', 'Show the room that imported data and the cache take, and free some.');
  storage
    .command('show [project]', { isDefault: true })
    .description('Show what is stored on this computer and, with a project, which of it that project uses.')
    .addHelpText('after', '\nExample:\n  kinword storage show romance.kinword')
    .action((project: string | undefined) => report(project));
  define(storage, 'limit', 'Set the most room that the cache may take.', 'storage limit 2GB')
    .argument('<size>', 'such as 500MB or 2GB', size)
    .action((bytes: number) => report(undefined, (call) => call('storage.limit', { bytes })));
  define(
    storage,
    'clear',
    'Empty the cache. Nothing is lost: it is worked out again when needed.',
    'storage clear',
  ).action(() => report(undefined, (call) => call('storage.clear', {})));
  define(
    storage,
    'remove <id> [project]',
    'Delete imported data from this computer, except what the project uses. Other projects will ask for its files again.',
    'storage remove leftovers',
  ).action((id: string, project: string | undefined) => report(project, (call) => call('storage.remove', { id })));
}
