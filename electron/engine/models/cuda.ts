// Adds ONNX Runtime's CUDA provider, from its GitHub release or from a file, and never without checking its hash.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { z } from 'zod';
import type { Offer } from '#core/contract/models.ts';
import { FileError, messageOf, UserError } from '#core/errors.ts';
import { writeAtomically } from '#db/files.ts';
import {
  bundledFolder,
  CUDA_LIBRARIES,
  CUDA_POSSIBLE,
  cudaFolder,
  loadLibrary,
  RUNTIME_FILES,
  runtimeVersion,
} from '#models/devices/cuda.ts';
import { hashFile } from '#models/store/files.ts';
import { download } from '../resources/download.ts';
import { bytesOf, zipEntries } from '../resources/input-files.ts';
import { mirrored, requestJson } from '../resources/network.ts';
import type { Job } from '../runtime/job.ts';

const REPOSITORY = 'microsoft/onnxruntime';

/** The SHA-256 of Microsoft's onnxruntime-gpu wheels for Linux on x64, for Python 3.11 to 3.14. Any of them will do. */
export const WHEELS: Record<string, string[]> = {
  '1.31.1': [
    'e26c475fe361b2015f45b4b824bd13f0bb20204e59b62814e6f0acd5f3d491a6',
    '05d548956197b9d01f59b625de740e0d6be3593f874e241a12dc0362650ecdf7',
    'f659529e07c21ec6b6179fd1bfaf82ffb7c3dc9c0916e18f6f313f9a690891be',
    '52a9ec263f331678e8fcb4f71a6fa44e5f901f0aac0b61fbe5a61517f2b4cc7d',
  ],
};

const releaseSchema = z.object({
  assets: z.array(z.object({ name: z.string(), size: z.int(), digest: z.string().nullish() })),
});

interface Archive {
  name: string;
  url: string;
  bytes: number;
  hash: string;
}

/** The release's archives with a CUDA provider for which GitHub gives a hash, the one for the newest CUDA first. */
async function releasedArchives(): Promise<Archive[]> {
  const tag = `v${runtimeVersion()}`;
  const release = await requestJson(mirrored(`https://api.github.com/repos/${REPOSITORY}/releases/tags/${tag}`));
  return (releaseSchema.safeParse(release).data?.assets ?? [])
    .flatMap(({ name, size, digest }) => {
      const hash = /^sha256:([0-9a-f]{64})$/.exec(digest ?? '')?.[1];
      const url = mirrored(`https://github.com/${REPOSITORY}/releases/download/${tag}/${name}`);
      return hash && /^onnxruntime-linux-x64-gpu[\w.-]*\.tgz$/.test(name) ? { name, url, bytes: size, hash } : [];
    })
    .sort((a, b) => cudaOf(b) - cudaOf(a));
}

/** An archive that names no version of CUDA is for 12. */
const cudaOf = ({ name }: Archive) => Number(/cuda(\d+)/.exec(name)?.[1] ?? 12);

function requireLinux(): void {
  if (!CUDA_POSSIBLE)
    throw new UserError('CUDA can be added only on Linux for x64. Elsewhere the GPU is used without it.');
}

/** The archive for the CUDA that this computer has or, if it has none yet, for the newest. */
async function chosenArchive(): Promise<Archive> {
  requireLinux();
  const archives = await releasedArchives();
  const chosen = archives.find((archive) => loadLibrary(`libcudart.so.${cudaOf(archive)}`)) ?? archives[0];
  if (chosen) return chosen;
  throw new UserError(
    `The release of ONNX Runtime ${runtimeVersion()} lists no CUDA archive with a hash. Add CUDA from the onnxruntime-gpu wheel of that version.`,
  );
}

export async function offerOfCuda(): Promise<Offer> {
  const { name, bytes } = await chosenArchive();
  return { name, bytes, licence: 'mit' };
}

async function requirePublished(file: string): Promise<void> {
  const [hash, version] = [await hashFile(file), runtimeVersion()];
  if (WHEELS[version]?.includes(hash)) return;
  const refuse = (cause: string) => new FileError(file, null, `${cause} Nothing was added.`);
  const others = `Kinword takes the Linux wheel of onnxruntime-gpu ${version}, or a GPU archive of ONNX Runtime’s release ${version}.`;
  if (!/\.(tgz|gz)$/i.test(file)) throw refuse(`its hash is not that of a published file. ${others}`);
  const archives = await releasedArchives().catch((error: unknown) => {
    throw refuse(`its hash could not be checked with GitHub. ${messageOf(error)} The wheel can be checked offline.`);
  });
  if (!archives.some((archive) => archive.hash === hash))
    throw refuse(`its hash is not that of a published file. ${others}`);
}

async function extract(archive: string, folder: string): Promise<void> {
  if (/\.(tgz|gz)$/i.test(archive)) {
    const members = CUDA_LIBRARIES.map((name) => `*/lib/${name}`);
    const options = ['--force-local', '--no-same-owner', '--wildcards', '--transform=s,.*/,,'];
    await promisify(execFile)('tar', ['-xzf', archive, '-C', folder, ...options, ...members]).catch(() => {
      throw new FileError(
        archive,
        null,
        'the CUDA provider could not be unpacked from it. Check that the disk has 400 MB free.',
      );
    });
    return;
  }
  const entries = await zipEntries(archive);
  for (const name of CUDA_LIBRARIES) {
    const entry = entries.find((known) => path.basename(known.name) === name)!;
    await pipeline(bytesOf(entry), fs.createWriteStream(path.join(folder, name)));
  }
}

/** Without a file, the archive is downloaded, and deleted once it is unpacked. */
export async function installCuda({ home, progress, renewProcesses }: Job, given: string | undefined): Promise<void> {
  requireLinux();
  const archive = given === undefined ? await chosenArchive() : undefined;
  const file = given ?? path.join(home, 'downloads', archive!.name);
  if (archive)
    await download({ ...archive, file }, (done, total) => progress(done / total, 'Downloading CUDA support'));
  progress(null, 'Checking and unpacking CUDA support');
  if (!archive) await requirePublished(file);
  const folder = cudaFolder(home);
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  await writeAtomically(folder, async (draft) => {
    fs.mkdirSync(draft);
    await extract(path.resolve(file), draft);
    // Reading works inside the app's archive too, where copying does not.
    for (const name of RUNTIME_FILES)
      fs.writeFileSync(path.join(draft, name), fs.readFileSync(path.join(bundledFolder(), name)));
    // What an earlier version of Kinword added is of no more use.
    for (const name of fs.readdirSync(path.dirname(folder)))
      if (name !== path.basename(draft)) fs.rmSync(path.join(path.dirname(folder), name), { recursive: true });
  });
  if (archive) fs.rmSync(file);
  // A process keeps the copy of the runtime that it first loaded, and only the new copy finds the provider.
  await renewProcesses();
}
