import type { CustomSeriesOption } from 'echarts';
import { placeLabels } from '#core/stats/labels.ts';
import type { Palette } from '../../components/charts.ts';

const FONT_SIZE = 12;

/** A series that names the points of a scatter plot, with no name over another or over a point. */
export const pointLabels = (
  points: { name: string; value: number[] }[],
  { text, muted }: Palette,
): CustomSeriesOption => ({
  type: 'custom',
  silent: true,
  data: points.slice(0, 1).map(({ value }) => value),
  renderItem({ coordSys }, api) {
    const { x, y, width, height } = coordSys as unknown as Record<'x' | 'y' | 'width' | 'height', number>;
    const dots = points.map(({ value }) => api.coord(value)).map(([x = 0, y = 0]) => ({ x, y }));
    const widths = points.map(({ name }) => 8 + 0.6 * FONT_SIZE * name.length);
    const frame = { left: x, right: x + width, top: y, bottom: y + height };
    const children = placeLabels(dots, widths, FONT_SIZE + 4, frame).flatMap((label, i) => {
      if (!label) return [];
      const style = {
        text: points[i]!.name,
        fill: text,
        fontSize: FONT_SIZE,
        align: 'center',
        verticalAlign: 'middle',
      } as const;
      const name = { type: 'text' as const, x: label.x, y: label.y, style };
      if (!label.leader) return [name];
      const shape = { x1: dots[i]!.x, y1: dots[i]!.y, x2: label.leader.x, y2: label.leader.y };
      return [name, { type: 'line' as const, shape, style: { stroke: muted, lineWidth: 0.5 } }];
    });
    return { type: 'group', children };
  },
});
