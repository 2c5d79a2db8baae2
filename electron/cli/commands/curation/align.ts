import type { Command } from 'commander';
import type { SetDetail } from '#core/contract/curation/queries.ts';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { GESTURES, savedAs } from '#core/phonology/alignment/editing.ts';
import { separateAffixes, shownCells, type MarkedAlignment } from '#core/phonology/alignment/marks.ts';
import { withoutGaps } from '#core/phonology/alignment/rows.ts';
import { GAP } from '#core/phonology/segments.ts';
import { each, knownPart, setDetail } from '../../names.ts';
import { define, positiveCount, print, table, withProject } from '../../support.ts';

const MARKINGS = ['trimPrefix', 'trimSuffix', 'metathesis'] as const;
type Options = { words?: string[]; compute?: boolean } & Partial<Record<(typeof MARKINGS)[number], number>>;

async function rowOf(call: Call, { members }: SetDetail, name: string): Promise<number> {
  const ids = members.map(({ word }) => word.id);
  const part = await knownPart(call, name, ids);
  const row = members.findIndex(({ member: { word, morpheme } }) =>
    typeof part === 'string' ? word === part : word === part.word && morpheme === part.morpheme,
  );
  if (row < 0) throw new UserError(`${name} is not in this set.`);
  return row;
}

/** The set's alignment with some rows replaced, each given as "language:form=n o - t e". */
async function realigned(call: Call, detail: SetDetail, texts: string[]): Promise<MarkedAlignment> {
  const rows = [...detail.alignment];
  for (const text of texts) {
    const [, name, cells] = /^(.+)=([^=]+)$/.exec(text) ?? [];
    if (!name || !cells) throw new UserError(`Give a row as "it:notte=n ɔ - t t e", not as "${text}".`);
    const index = await rowOf(call, detail, name);
    const [row, sounds] = [cells.normalize('NFC').trim().split(/\s+/), withoutGaps(rows[index]!).join(' ')];
    if (withoutGaps(row).join(' ') !== sounds.normalize('NFC'))
      throw new UserError(`The sounds of ${name} are "${sounds}". An alignment only puts gaps among them.`);
    rows[index] = row;
  }
  const width = Math.max(...rows.map(({ length }) => length));
  const padded = rows.map((row) => [...row, ...Array<string>(width - row.length).fill(GAP)]);
  return separateAffixes({ rows: padded, marks: detail.marks });
}

async function changed(call: Call, detail: SetDetail, texts: string[], options: Options): Promise<MarkedAlignment> {
  const alignment = await realigned(call, detail, texts);
  const [marking, ...more] = MARKINGS.filter((name) => name in options);
  if (!marking) return alignment;
  if (more.length) throw new UserError('Mark one thing at a time, since trimming may renumber the columns.');
  const [column, width] = [options[marking]!, alignment.rows[0]?.length ?? 0];
  if (column > width) throw new UserError(`The alignment has only ${width} columns.`);
  const named = await each(call, options.words ?? [], (_, name) => rowOf(call, detail, name));
  return GESTURES[marking](alignment, new Set(named.length ? named : detail.members.keys()), column - 1);
}

export function registerAlign(sets: Command): void {
  define(
    sets,
    'align <project> <set> [rows...]',
    'Show a set’s alignment, or save it with the rows and marks given. Short rows end in gaps.',
    'sets align romance.kinword it:notte "it:notte=n ɔ - t t e"',
  )
    .option('--trim-prefix <column>', 'trim the sounds up to this column (from 1), or bring them back', positiveCount)
    .option('--trim-suffix <column>', 'trim the sounds from this column on, or bring them back', positiveCount)
    .option('--metathesis <column>', 'mark the sounds in this column as moved, or take the mark off', positiveCount)
    .option('--words <words...>', 'the words to trim or mark (default: all)')
    .option('--compute', 'forget the saved alignment')
    .action((project: string, name: string, texts: string[], options: Options) => {
      const isChange = texts.length > 0 || options.compute || MARKINGS.some((marking) => marking in options);
      return withProject(project, isChange ? 'write' : 'read', async (call) => {
        const before = await setDetail(call, name);
        if (isChange) {
          const alignment = options.compute ? null : await changed(call, before, texts, options);
          await call('records.update', {
            changes: savedAs(
              before.members.map(({ member }) => member.id),
              alignment,
            ),
          });
        }
        const { members, alignment, marks, saved } = isChange ? await setDetail(call, before.set.id) : before;
        const rows = members.map(({ word }, i) => ({
          form: word.form,
          alignment: alignment[i]!,
          marks: marks[i]!,
          computed: !saved[i],
        }));
        print({ rows, saved: saved.includes(true) }, () =>
          table(rows.map((row) => [row.form, ...shownCells(row.alignment, row.marks)])),
        );
      });
    });
}
