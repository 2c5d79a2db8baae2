import type { Command } from 'commander';
import { describeBytes } from '#core/text/describe.ts';
import { define, group, print, warn, withEngine } from '../../support.ts';

export function registerCuda(models: Command): void {
  const cuda = group(models, 'cuda', 'Add or remove support for NVIDIA’s CUDA, on Linux.');
  define(
    cuda,
    'add [file]',
    'Download it from ONNX Runtime’s release, or take it from that release’s GPU archive or the onnxruntime-gpu wheel.',
    'models cuda add',
  )
    .option('--dry-run', 'only show the size and licence of the download')
    .action((file: string | undefined, { dryRun }: { dryRun?: boolean }) =>
      withEngine(async (call) => {
        if (dryRun || !file) {
          const offer = await call('cuda.inspect', {});
          const terms = `${offer.name}: ${describeBytes(offer.bytes)}. Licence: ${offer.licence}.`;
          if (dryRun) return print(offer, () => terms);
          warn(terms);
        }
        await call('cuda.add', { files: file ? [file] : undefined });
        print(await call('cuda.status', {}), () => 'Added CUDA support. To try it, run: kinword models check');
      }),
    );
  define(cuda, 'remove', 'Delete the CUDA support that was added.', 'models cuda remove').action(() =>
    withEngine(async (call) => {
      await call('cuda.remove', {});
      print(await call('cuda.status', {}), () => 'Removed CUDA support.');
    }),
  );
}
