// Multiple alignments: the share that equal the experts', with each family left out of the fit, and the time, beside LingPy.
import { alignerFrom, countMembers } from '#core/phonology/alignment/members.ts';
import { PLAIN_ORTHOGRAPHY } from '#core/phonology/orthography.ts';
import { mean, sum } from '#core/stats/basic.ts';
import { sampledSets } from '#db/alignments.ts';
import { openSnapshot } from '#db/store.ts';
import { alignedFamilies, shareRight } from '../../fit/alignment/families.js';
import { fitAlignment } from '../../fit/alignment/train.js';
import { startEngine, tempFile } from '../../support/kinword.js';
import { processorTime, runPeer } from './peers.js';

/** The sets that a project would learn from, once the family is imported without its alignments. */
async function sampleOf({ sets }) {
  const rows = sets.flatMap(({ written }, set) =>
    written.map((word, i) => [`L${i}`, `c${set}`, word.join(' '), set + 1]),
  );
  const table = [['DOCULECT', 'CONCEPT', 'TOKENS', 'COGID'], ...rows].map((row) => row.join('\t')).join('\n');
  const kinword = await startEngine();
  await kinword.call('lexicon.import', { files: [tempFile('words.tsv', table)] });
  await kinword.close();
  const store = openSnapshot(kinword.file);
  const sample = sampledSets(store);
  store.db.close();
  return sample;
}

const asMember = (written) => ({
  word: { form: '', ipa: '', segments: written.join(' ') },
  member: { morpheme: 0, alignment: '' },
  orthography: PLAIN_ORTHOGRAPHY,
});

export async function alignment({ report, python }) {
  const families = alignedFamilies();
  const rows = [];
  for (const family of families) {
    const weights = fitAlignment(families.filter((other) => other !== family));
    const sample = await sampleOf(family);
    const { result, seconds } = processorTime(() => {
      const firstPass = alignerFrom([], weights);
      const align = alignerFrom(
        sample.map((set) => countMembers(set, firstPass)),
        weights,
      );
      return family.sets.map(({ written }) => align(written.map(asMember)).rows);
    });
    const peer =
      python &&
      (await runPeer(
        python,
        'alignment-peer.py',
        family.sets.map(({ written }) => written),
      ));
    rows.push({
      right: shareRight(family, result),
      seconds,
      ...(peer && { peerRight: shareRight(family, peer.alignments), peerSeconds: peer.seconds }),
    });
    report(`Alignments, ${family.name} left out`, { ...rows.at(-1) });
  }
  const combined = Object.keys(rows[0]).map((key) => [
    key,
    (/seconds/i.test(key) ? sum : mean)(rows.map((row) => row[key])),
  ]);
  report('Alignments, all seven families', Object.fromEntries(combined));
}
