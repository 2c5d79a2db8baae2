import fs from 'node:fs';
import path from 'node:path';
import { fileTypeFromBuffer } from 'file-type';
import { append } from '#core/collections.ts';
import { wording, type RecordingField } from '#core/comprehension/stimuli/stimulus.ts';
import type { Checked, Output } from '#core/contract/index.ts';
import { FileError, UserError } from '#core/errors.ts';
import type { Row } from '#core/lexicon/records.ts';
import type { Recording } from '#core/lexicon/study-records.ts';
import { count, fold } from '#core/text/normalise.ts';
import { storeRecording } from '#db/imported/contents.ts';
import { describe, plainSource, sourcesAt, wholeBytesOf, type InputFile } from '../resources/input-files.ts';
import type { Job } from '../runtime/job.ts';
import { putAll } from './records.ts';

const MAX_MEGABYTES = 20;

/** The formats that browsers play, by their usual extension. */
const MEDIA_TYPES: Record<string, string> = {
  ...{ wav: 'audio/wav', mp3: 'audio/mpeg', flac: 'audio/flac', webm: 'audio/webm', aac: 'audio/aac' },
  ...{ m4a: 'audio/mp4', mp4: 'audio/mp4', ogg: 'audio/ogg', oga: 'audio/ogg', opus: 'audio/ogg' },
};

async function store({ cache }: Job, source: InputFile): Promise<Recording> {
  const tooLarge = new FileError(describe(source), null, `a recording may have at most ${MAX_MEGABYTES} MB.`);
  if (source.packedSize > MAX_MEGABYTES * 1e6) throw tooLarge;
  const sound = await wholeBytesOf(source);
  if (sound.length > MAX_MEGABYTES * 1e6) throw tooLarge;
  const type = MEDIA_TYPES[(await fileTypeFromBuffer(sound))?.ext ?? ''];
  if (!type) throw new FileError(describe(source), null, 'this is no sound that browsers play. Save it as WAV or MP3.');
  return { name: path.basename(source.name).normalize(), hash: storeRecording(cache.imported, sound), type };
}

export const storeOneRecording = (job: Job, { file }: { file: string }): Promise<Recording> =>
  store(job, plainSource(file));

/** Finds the stimuli that a file's name stands for: by an imported column that names it, or by ID, sentence, target or base form. */
function finderOf(stimuli: Row<'stimulus'>[]): (name: string) => Row<'stimulus'>[] {
  const known = new Map<string, Row<'stimulus'>[]>();
  const keyOf = (text: string) => wording(text.replaceAll('_', ' '), '');
  for (const one of stimuli) {
    const files = Object.values(one.columns).map((cell) => `file ${keyOf(cell.split(/[\\/]/).at(-1)!)}`);
    const texts = [one.id, one.sentence, one.target, one.base].map(keyOf).filter(Boolean);
    for (const key of new Set([...files, ...texts, ...texts.map((text) => `plain ${fold(text)}`)]))
      append(known, key, one);
  }
  return (name) => {
    const stem = keyOf(path.parse(name).name);
    // File names are often typed without accents.
    return (
      [`file ${keyOf(name)}`, stem, `plain ${fold(stem)}`, `file ${stem}`].map((key) => known.get(key)).find(Boolean) ??
      []
    );
  };
}

const filesIn = (file: string) =>
  fs.statSync(file).isDirectory()
    ? fs
        .readdirSync(file, { withFileTypes: true })
        .flatMap((entry) => (entry.isFile() && !entry.name.startsWith('.') ? path.join(file, entry.name) : []))
    : [file];

export async function importRecordings(
  job: Job,
  request: Checked<'recordings.import'>,
): Promise<Output<'recordings.import'>> {
  const project = await job.project();
  const find = finderOf(project.all('stimulus'));
  const sources = (await Promise.all(request.files.flatMap(filesIn).map(sourcesAt))).flat();
  const result: Output<'recordings.import'> = { attached: [], skipped: [] };
  const changes = new Map<string, Partial<Record<RecordingField, Recording>>>();
  for (const [i, source] of sources.entries()) {
    job.progress(i / sources.length, 'Reading the recordings');
    const file = describe(source);
    const found = find(path.basename(source.name)).map(({ id, target, sentence }) => ({
      ...{ file, id, target },
      field: request.field ?? (sentence ? 'sentenceRecording' : 'wordRecording'),
    }));
    try {
      if (!found.length)
        throw new FileError(file, null, 'no stimulus has this name as its target, base form, sentence or ID.');
      if (
        found.length > 1 &&
        found.some(({ field, target }) => field === 'sentenceRecording' || target !== found[0]!.target)
      )
        throw new FileError(file, null, 'this name fits several stimuli. Name the file after its sentence or ID.');
      const taken = found.map(({ id, field }) => changes.get(id)?.[field]).find(Boolean);
      if (taken) throw new FileError(file, null, `${taken.name} is a recording of the same stimulus.`);
      const recording = await store(job, source);
      for (const { id, field } of found) changes.set(id, { ...changes.get(id), [field]: recording });
      result.attached.push(...found);
    } catch (error) {
      if (!(error instanceof UserError) || sources.length === 1) throw error;
      result.skipped.push(error.message);
    }
  }
  const records = [...changes].map(([id, values]) => ({ table: 'stimulus' as const, id, values }));
  await putAll(job, project, `Import ${count(result.attached.length, 'recording')}`, records);
  return result;
}
