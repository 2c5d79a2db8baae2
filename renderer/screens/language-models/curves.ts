import type { LineSeriesOption, XAXisComponentOption } from 'echarts';
import { range } from '#core/collections.ts';
import type { ScoredWord, Unit } from '#core/language-models/model.ts';
import { decimal } from '#core/text/numbers.ts';
import type { ChartOption } from '../../components/charts.ts';

export interface Sentence {
  id: string;
  label: string;
  texts: { own: string; literal: string; correct: string };
}

export const VERSIONS = {
  own: 'Original',
  reader: 'As the reader sees it',
  literal: 'Literal translation',
  correct: 'Correct translation',
};

/** One version of every sentence under one model. */
export interface Curve {
  model: string;
  version: keyof typeof VERSIONS;
}

export const curveName = ({ model, version }: Curve): string =>
  `${version === 'own' ? 'original' : version} · ${model}`;

/** A sentence a line, with its translations after tabs or bars. */
export const parseTyped = (text: string): Sentence[] =>
  text
    .split('\n')
    .filter((line) => line.trim())
    .map((line, i) => {
      const [own = '', literal = '', correct = ''] = line.split(/[\t|]/).map((part) => part.trim());
      return { id: `typed ${i}`, label: String(i + 1), texts: { own, literal, correct } };
    });

export interface DrawnCurve {
  name: string;
  /** Its place among the curves, which gives its colour. */
  place: number;
  words: ScoredWord[];
}

const AXIS_HEIGHT = 20;

/** Curves are aligned by word position, with a row of labels for each wording. A word's pieces share its width. */
export function curveChart(curves: DrawnCurve[], unit: Unit, bySubword: boolean): ChartOption {
  const length = Math.max(1, ...curves.map(({ words }) => words.length));
  const wordingOf = ({ words }: DrawnCurve) => words.map(({ word, seen }) => seen ?? word).join(' ');
  const wordings = [...Map.groupBy(curves, wordingOf)].filter(([wording]) => wording);
  const points = ({ words }: DrawnCurve) =>
    words.flatMap(({ word, seen, surprisal, unknown, pieces }, w) =>
      (bySubword ? pieces : [{ text: seen ?? word, surprisal, unknown }]).map((piece, i, { length }) => ({
        name: piece.text || '…',
        value: [w + (i + 0.5) / length, piece.surprisal],
        label: { show: length > 1 },
        symbol: piece.unknown ? 'emptyCircle' : 'circle',
        tooltip: {
          formatter: () =>
            `${piece.text || '…'}: ${decimal(piece.surprisal)} ${unit}${piece.unknown ? '\nUnknown to this model' : ''}`,
        },
      })),
    );
  return ({ series: colours, text }) => ({
    grid: { left: 56, right: 16, top: 40, bottom: 10 + AXIS_HEIGHT * wordings.length },
    legend: { top: 0, left: 56, right: 90, type: 'scroll' },
    tooltip: { trigger: 'item' },
    yAxis: { type: 'value', min: 0, name: `Surprisal (${unit})`, nameLocation: 'middle', nameGap: 34 },
    xAxis: [
      { type: 'value', min: 0, max: length, show: false },
      ...wordings.map(([wording, [first]], row): XAXisComponentOption => {
        const words = wording.split(' ');
        return {
          type: 'category',
          position: 'bottom',
          offset: AXIS_HEIGHT * row,
          data: range(length).map((i) => words[i] ?? ''),
          name: wordings.length > 1 ? '●' : '',
          nameLocation: 'start',
          nameGap: 4,
          nameTextStyle: { color: colours[first!.place], verticalAlign: 'top', padding: [9, 0, 0, 0] },
          axisLine: { show: row === 0, onZero: false },
          axisTick: { show: false },
          axisLabel: { interval: 0, color: text, fontFamily: 'Charis SIL', fontSize: 13 },
        };
      }),
    ],
    series: curves.map((curve): LineSeriesOption => ({
      type: 'line',
      name: curve.name,
      color: colours[curve.place],
      symbol: 'circle',
      symbolSize: 8,
      data: points(curve),
      label: { show: true, formatter: ({ name }) => name, color: text, fontSize: 11 },
      labelLayout: { hideOverlap: true },
    })),
  });
}
