import { cellOf, type IntelligibilityRun } from '#core/intelligibility/run.ts';
import { decimal } from '#core/text/numbers.ts';
import { saveData } from '../../state/files.ts';
import type { ChartOption } from '../../components/charts.ts';
import { CELL_FIELDS, type CellField } from './explanations.ts';

/** In pixels, for the longest name of a language. */
const roomFor = ({ languages }: IntelligibilityRun) =>
  Math.max(90, ...languages.map(({ name }) => 12 + 7.5 * name.length));

function heatMap(run: IntelligibilityRun, measure: CellField): ChartOption {
  const names = run.languages.map(({ name }) => name);
  const cells = run.languages.flatMap((speaker, row) =>
    run.languages.flatMap((listener, column) => {
      const value = cellOf(run, speaker.label, listener.label)?.[measure];
      return typeof value === 'number'
        ? [{ value: [column, row, value], label: { formatter: decimal(value, 3) } }]
        : [];
    }),
  );
  const values = cells.map(({ value }) => value[2]!);
  const axis = { type: 'category', data: names, nameLocation: 'middle', axisTick: { show: false } } as const;
  return ({ scale, text }) => ({
    grid: { left: 40 + roomFor(run), right: 20, top: 70, bottom: 20 },
    xAxis: { ...axis, name: 'Listener', position: 'top', nameGap: 32, axisLabel: { interval: 0 } },
    yAxis: { ...axis, name: 'Speaker', inverse: true, nameGap: 12 + roomFor(run) },
    // The darkest colour is left out so that every figure reads in one ink.
    visualMap: {
      show: false,
      min: Math.min(...values),
      max: Math.max(...values),
      inRange: { color: scale.slice(0, 2) },
    },
    series: { type: 'heatmap', data: cells, label: { show: true, color: text } },
  });
}

/** Saves a run's matrix as a picture. */
export const saveHeatMap = (run: IntelligibilityRun, measure: CellField, format: 'svg' | 'png'): Promise<void> =>
  saveData(`Intelligibility ${CELL_FIELDS[measure].toLowerCase()}.${format}`, async () => {
    const { pictureOf } = await import('../../components/charts.ts');
    const { length } = run.languages;
    return pictureOf(heatMap(run, measure), format, 60 + (1 + length) * roomFor(run), 90 + 56 * length);
  });
