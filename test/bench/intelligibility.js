import { againstPeople, withoutSnowball } from './intelligibility/people.js';
import { longCorpus } from './intelligibility/corpora.js';
import { atScale, besidePython } from './intelligibility/speed.js';

export default async function (bench) {
  await besidePython(bench, 'bible');
  if (bench.full) await besidePython(bench, '200,000 sentences', { files: longCorpus(200_000), plain: false });
  for (const size of bench.full ? [500_000, 1_000_000, 2_000_000] : [2_000_000]) await atScale(bench, size);
  await againstPeople(bench, bench.full ? ['ntrex', 'bible', 'prince', 'europarl'] : ['ntrex']);
  if (bench.full) await withoutSnowball(bench);
}
