import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { UserError } from '#core/errors.ts';
import { readStart, rename } from '#db/files.ts';
import { tryLock } from '#db/lock.ts';
import { hashFile } from '#models/store/files.ts';
import { HttpError, request, signInPage } from './network.ts';

export interface Download {
  url: string;
  file: string;
  bytes?: number | undefined;
  /** SHA-256, or the SHA-1 by which git knows a small file. */
  hash?: string | undefined;
}

const sizeOf = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;

const isWebPage = (file: string) =>
  /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|script|meta|!--)/i.test(readStart(file, 1000).toString());

const SIGNATURES: Record<string, string> = { '.gz': '1f8b', '.zip': '504b' };

/** Where no hash is published, a file must at least be what its name says. */
function requireFitting(partial: string, { url, file }: Download): void {
  const { host } = new URL(url);
  const signature = SIGNATURES[path.extname(file)];
  const [page, broken] = [
    isWebPage(partial),
    !sizeOf(partial) || (signature && readStart(partial, 2).toString('hex') !== signature),
  ];
  if (page || broken) fs.rmSync(partial);
  if (page) throw signInPage(host);
  if (broken)
    throw new UserError(`What came from ${host} is not ${path.basename(file)}. It was deleted; try again later.`);
}

type Progress = (done: number, total: number) => void;

/**
 * Downloads a file, continuing an interrupted attempt. The file appears only when it is whole and verified.
 * If another process is fetching it, this one waits.
 */
export async function download(wanted: Download, progress: Progress): Promise<void> {
  const { file, bytes = 0 } = wanted;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // An earlier version may have kept a sign-in page under this name.
  if (fs.existsSync(file) && isWebPage(file)) fs.rmSync(file);
  while (!fs.existsSync(file)) {
    const release = tryLock(`${file}.part-lock`);
    if (release) await transfer(wanted, progress).finally(release);
    else {
      progress(sizeOf(`${file}.part`), bytes);
      await setTimeout(100);
    }
  }
}

async function transfer(wanted: Download, progress: Progress): Promise<void> {
  const { url, file, bytes, hash } = wanted;
  const [partial, validator] = [`${file}.part`, `${file}.part-version`];
  let done = sizeOf(partial);
  let total = bytes ?? 0;
  if (!done || done !== bytes) {
    // If-Range makes the server send the whole file if it has changed since.
    const version = done && fs.existsSync(validator) ? { 'If-Range': fs.readFileSync(validator, 'utf8') } : {};
    const response = await request(url, {
      headers: { 'Accept-Encoding': 'identity', ...(done && { Range: `bytes=${done}-`, ...version }) },
    }).catch((error: unknown) => {
      // What is here is longer than the file now is, so the next attempt starts afresh.
      if (error instanceof HttpError && error.status === 416) fs.rmSync(partial);
      throw error;
    });
    if (response.status !== 206) done = 0;
    const tag = response.headers.get('etag') ?? response.headers.get('last-modified');
    if (tag && !hash && !tag.startsWith('W/')) fs.writeFileSync(validator, tag);
    total ||= response.headers.has('content-length') ? done + Number(response.headers.get('content-length')) : 0;
    const body = response.body ?? [];
    await pipeline(
      async function* () {
        try {
          for await (const chunk of body as AsyncIterable<Uint8Array>) {
            yield chunk;
            progress((done += chunk.length), total);
          }
        } catch {
          // Ending the stream in order keeps what has arrived.
          total = Infinity;
        }
      },
      fs.createWriteStream(partial, { flags: done ? 'a' : 'w' }),
    );
    if (done < total)
      throw new UserError(
        `The download of ${path.basename(file)} was cut off. Try again: it resumes where it stopped.`,
      );
  }
  const found = hash && (await (hash.length === 40 ? hashFile(partial, 'sha1', `blob ${done}\0`) : hashFile(partial)));
  fs.rmSync(validator, { force: true });
  if (!hash || found !== hash) requireFitting(partial, wanted);
  if (found !== hash) {
    fs.rmSync(partial);
    throw new UserError(`${path.basename(file)} arrived damaged: its hash is wrong. It was deleted; try again.`);
  }
  rename(partial, file);
}
