import type { Plan } from '#core/comprehension/experiment/plan.ts';
import { UserError } from '#core/errors.ts';
import type { Recording } from '#core/lexicon/study-records.ts';
import { writeFileAtomically } from '#db/files.ts';
import { readRecording } from '#db/imported/contents.ts';
import type { Job } from '../runtime/job.ts';
import { experimentPage, jatosArchive } from './page.ts';

/** The most sound that one page may hold. */
const MAX_MEGABYTES = 200;

export function requireSound({ cache }: Pick<Job, 'cache'>, { name, hash }: Recording): Buffer {
  const sound = readRecording(cache.imported, hash);
  if (sound) return sound;
  throw new UserError(
    `The recording ${name} is not on this computer. Import it again, or open a copy of the project that was saved with its data.`,
  );
}

/** `recordings` may hold more than the plan plays. */
export async function exportPage(
  job: Job,
  { plan, recordings, out }: { plan: Plan; recordings: Recording[]; out: string },
): Promise<void> {
  if ((plan.platform === 'jatos') !== /\.j?zip$/i.test(out))
    throw new UserError(
      plan.platform === 'jatos'
        ? 'A study for JATOS needs a name ending in .jzip.'
        : 'Only a study for JATOS is an archive. Give a name ending in .html.',
    );
  const played = new Set(plan.tasks.flatMap(({ blocks }) => blocks.flat()).flatMap(({ sounds }) => sounds ?? []));
  const sounds = new Map<string, string>();
  let size = 0;
  for (const recording of recordings.filter(({ hash }) => played.delete(hash))) {
    const sound = requireSound(job, recording);
    if ((size += sound.length) > MAX_MEGABYTES * 1e6)
      throw new UserError(
        `One page holds at most ${MAX_MEGABYTES} MB of recordings. Save them as MP3, or export fewer stimuli.`,
      );
    sounds.set(recording.hash, `data:${recording.type};base64,${sound.toString('base64')}`);
  }
  const page = experimentPage(plan, sounds);
  await writeFileAtomically(out, plan.platform === 'jatos' ? jatosArchive(plan, page) : page);
}
