// The experts' alignments of the Benchmark Database for Phonetic Alignments, and the share that a model reproduces.
import fs from 'node:fs';
import { sameData } from '#core/collections.ts';
import { columnsOf, dropEmptyColumns, withoutGaps } from '#core/phonology/alignment/rows.ts';
import { GAP, parseSegments } from '#core/phonology/segments.ts';
import { data } from '../../support/kinword.js';

/** For each family, its sets: each word as written and as sounds, and the experts' rows. */
export function alignedFamilies() {
  return fs.readdirSync(data('comparative/alignments')).map((name) => {
    const file = data('comparative/alignments', name);
    const lines = fs.readFileSync(file, 'utf8').trim().split('\n').slice(1);
    const cells = lines.map((line) => line.split('\t'));
    const sets = [...Map.groupBy(cells, (row) => row[5]).values()].map((own) => {
      const rows = own.map((row) => row[4].split(' ').map((cell) => parseSegments(cell)[0] ?? GAP));
      return {
        written: own.map((row) => row[3].split(' ')),
        words: rows.map(withoutGaps),
        rows: dropEmptyColumns(rows),
      };
    });
    return { name: name.replace('.tsv', ''), sets };
  });
}

/** The share of a family's sets whose every column is right. */
export const shareRight = ({ sets }, alignments) =>
  sets.filter(({ rows }, i) => sameData(rows.map(columnsOf), dropEmptyColumns(alignments[i]).map(columnsOf))).length /
  sets.length;
