import path from 'node:path';
import type { Checked } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { CATALOGUE } from '#core/formats/catalogue.ts';
import { sum } from '#core/stats/basic.ts';
import { download } from '../resources/download.ts';
import { mirrored, request } from '../resources/network.ts';
import type { Job } from '../runtime/job.ts';

/** The addresses of what was chosen. */
function addresses({ entry: id, parts }: Checked<'catalogue.size'>): string[] {
  const entry = CATALOGUE.find((known) => known.id === id);
  if (!entry)
    throw new UserError(`The catalogue has no "${id}", only: ${CATALOGUE.map((known) => known.id).join(', ')}.`);
  const chosen =
    entry.parts.length === 1 ? entry.parts : parts.map((part) => entry.parts.find((known) => known.id === part));
  if (!chosen.length || chosen.includes(undefined))
    throw new UserError(`Choose languages of ${entry.name} among: ${entry.parts.map((part) => part.id).join(', ')}.`);
  return chosen.map((part) => mirrored(part!.url));
}

export async function size(_job: Job, choice: Checked<'catalogue.size'>): Promise<number | null> {
  const lengths = addresses(choice).map(async (url) => {
    const response = await request(url, { method: 'HEAD', headers: { 'Accept-Encoding': 'identity' } });

    return Number(response.headers.get('content-length') ?? NaN);
  });
  return sum(await Promise.all(lengths)) || null;
}

export async function fetchFiles(
  job: Job,
  { out, ...choice }: Checked<'catalogue.download'>,
): Promise<{ files: string[] }> {
  const urls = addresses(choice);
  const files = urls.map((url) =>
    path.resolve(out ?? path.join(job.home, 'downloads', choice.entry), path.basename(url)),
  );
  for (const [i, url] of urls.entries())
    await download({ url, file: files[i]! }, (done, total) =>
      job.progress(total ? (i + done / total) / urls.length : null, `Downloading ${path.basename(url)}`),
    );
  return { files };
}
