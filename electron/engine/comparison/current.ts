// The comparison of the open project. It lives in the engine and not in a job, so that a verdict costs only what it
// changes; its work is done a few milliseconds at a time, so that the engine goes on answering.
import { setImmediate } from 'node:timers/promises';
import { obtain } from '#core/collections.ts';
import { Comparison } from '#core/comparison/comparison.ts';
import { AlignedSets } from '#core/comparison/lexicon.ts';
import type { Work } from '#core/comparison/work.ts';
import type { SoundOrigins } from '#core/contract/sounds.ts';
import { alignerOf } from '#db/alignments.ts';
import type { Project } from '#db/project.ts';
import type { Context } from '../runtime/context.ts';
import { Citer } from './cite.ts';
import { lexiconOf, type Lexicon } from './lexicon.ts';
import { untranscribedIn, withSounds, type Generated } from './sounds.ts';

const SLICE = 12;
/** Work shows in the status bar once it has taken this long, in milliseconds. */
const NOTICED = 400;

export async function sliced<T>({ signal, progress }: Context, message: string, work: Work<T>): Promise<T> {
  const began = performance.now();
  for (let since = began, step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() - since < SLICE) continue;
    if (since - began > NOTICED) progress(step.value, message);
    await setImmediate();
    signal.throwIfAborted();
    since = performance.now();
  }
}

export interface Current {
  comparison: Comparison;
  lexicon: Lexicon;
  origins: SoundOrigins;
  cite: Citer;
}

interface Kept {
  read?: Lexicon;
  current?: Current;
  /** What the generated sounds and the aligner were made for. */
  spoken?: { key: string; generated: Generated };
  spellings?: string;
}

const kept = new WeakMap<Project, Map<boolean, Kept>>();

async function generatedFor(
  context: Context,
  own: Kept,
  lexicon: Lexicon,
  spelling: boolean,
): Promise<Generated | undefined> {
  const bare = untranscribedIn(lexicon);
  if (!bare.length) return undefined;
  const key = JSON.stringify(bare);
  if (own.spoken?.key !== key)
    own.spoken = { key, generated: await context.job('comparison', 'pronounce', { bare, spelling }) };
  return own.spoken.generated;
}

export async function currentOf(context: Context, spelling: boolean): Promise<Current> {
  const own = obtain(
    obtain(kept, context.project, () => new Map<boolean, Kept>()),
    spelling,
    (): Kept => ({}),
  );
  const read = lexiconOf(context);
  if (own.read === read) return own.current!;
  const generated = await generatedFor(context, own, read, spelling);
  if (own.read === read) return own.current!;
  const lexicon = generated ? withSounds(read, generated) : read;
  const spellings = JSON.stringify(
    read.languages.map(({ id, tag, orthography, affixes }) => [id, tag, orthography, affixes]),
  );
  const earlier = own.spellings === spellings ? own.current?.comparison : undefined;
  const aligned = earlier?.aligned.servesFor(lexicon)
    ? earlier.aligned
    : new AlignedSets(alignerOf(context.store), lexicon);
  const origins = { notes: generated?.notes ?? [], hasUntranscribed: Boolean(generated) };
  const current = { comparison: new Comparison(lexicon, aligned, earlier), lexicon, origins, cite: new Citer(lexicon) };
  Object.assign(own, { read, current, spellings });
  return current;
}
