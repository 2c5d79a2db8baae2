import { unique } from '#core/collections.ts';
import { messageOf } from '#core/errors.ts';
import type { Datum } from '#core/stats/design.ts';
import { rowsWhere } from '#core/stats/filter.ts';
import { describeColumn } from '#core/comprehension/stimuli/columns.ts';
import { pairName } from '#core/comprehension/stimuli/stimulus.ts';
import type { StimulusRow } from '#core/comprehension/stimuli/table.ts';
import { LEXICON_TOPICS, STUDY_TOPICS } from '#core/comprehension/topics.ts';
import type { Column } from '../../components/DataTable.svelte';
import { query } from '../../state/engine.svelte.ts';
import { remembered } from '../../state/project.svelte.ts';
import { markCell } from './MarkCell.svelte';
import type { Omitted } from './Omissions.svelte';

export const TABS = {
  stimuli: 'Stimuli',
  distances: 'Distances',
  surprisal: 'Surprisal',
  models: 'Language models',
  statistics: 'Statistics',
  experiment: 'Experiment',
};

/** What the study's figures depend on. */
export const STUDY_CHANGES = [...STUDY_TOPICS, ...LEXICON_TOPICS, 'run', 'letterMap', 'models'] as const;

const NO_DATA = new Map<string, Datum[]>();

/** A stimulus with its place in the table's columns, its target's mark, and whether that is a guess. */
export type Item = StimulusRow & { index: number; mark: string; guessed: boolean };

/** The project's stimuli and what is chosen among them, shared by the screen's tabs. */
export class Study {
  readonly view = remembered('comprehension', { tab: 'stimuli' as keyof typeof TABS, pair: '', filter: '', id: '' });
  readonly table = query('stimuli.table', () => ({}), STUDY_CHANGES);
  readonly data: ReadonlyMap<string, Datum[]> = $derived(this.table.value?.data ?? NO_DATA);
  readonly items: Item[] = $derived(
    this.table.value?.rows.map((row, index) => ({
      ...row,
      index,
      mark: String(this.data.get('mark')?.[index] ?? ''),
      guessed: this.data.get('guessed')?.[index] === 1,
    })) ?? [],
  );
  /** What the last import or export left out. */
  omitted = $state.raw<Omitted>();
  readonly pairs = $derived(unique(this.items.map(({ stimulus }) => pairName(stimulus))));
  /** The pair for the tabs that show only one: that of the chosen stimulus. */
  readonly pair = $derived(
    this.pairs.includes(this.view.pair)
      ? this.view.pair
      : this.selected
        ? pairName(this.selected.stimulus)
        : (this.pairs[0] ?? ''),
  );
  readonly ofPair = $derived(this.items.filter(({ stimulus }) => pairName(stimulus) === this.pair));
  readonly numericColumns = $derived(
    [...this.data].flatMap(([name, values]) => (values.some((value) => typeof value === 'string') ? [] : name)),
  );

  get selected(): Item | undefined {
    return this.items.find(({ id }) => id === this.view.id);
  }

  set selected(item: Item | undefined) {
    this.view.id = item?.id ?? '';
  }

  /** The stimuli that meet a filter. While it cannot be read, all do, and `problem` says why. */
  where(filter: string): { items: Item[]; problem: string } {
    try {
      return { items: rowsWhere(this.data, filter).map((row) => this.items[row]!), problem: '' };
    } catch (error) {
      return { items: this.items, problem: messageOf(error) };
    }
  }

  /** Shows a stimulus with its sentence. */
  open(id: string): void {
    Object.assign(this.view, { tab: 'stimuli', pair: '', filter: '', id });
  }

  /** Those of these columns that have values, for a table. */
  columns(...names: string[]): Column<Item>[] {
    return names.flatMap((name) => {
      const values = this.data.get(name);
      if (!values) return [];
      const numeric = this.numericColumns.includes(name);
      return {
        label: name.charAt(0).toUpperCase() + name.slice(1),
        help: describeColumn(name),
        value: ({ index }) => values[index] ?? null,
        width: `${Math.max(name === 'mark' ? 116 : 56, name.length * 7 + (numeric ? 26 : 34))}px`,
        ...(numeric && { places: /answers|non-cognates|words/.test(name) ? 0 : name.endsWith('seconds') ? 1 : 2 }),
        ...(name === 'mark' && { cell: markCell, value: ({ mark, guessed }: Item) => (guessed ? `${mark}?` : mark) }),
      };
    });
  }
}

export const WORD_COLUMNS: Column<Item>[] = [
  { label: 'Target', value: ({ stimulus }) => stimulus.target, form: true, width: 'minmax(110px, 1fr)' },
  { label: 'Translation', value: ({ translation }) => translation, form: true, width: 'minmax(110px, 1fr)' },
];
