import { Paragraph, TextRun } from 'docx';
import { ShapeGroupRun, type IShapeGroupChildOptions } from 'docx/shapes';
import { printable, type Drawing } from '../document.ts';
import { COLOURS, FONT_SIZE, SMALL_FONT_SIZE, widthOf } from './drawing.ts';

const pixels = (points: number) => (points * 4) / 3;
const LABEL_HEIGHT = 12;
const NO_MARGINS = { top: 0, right: 0, bottom: 0, left: 0 };

/** Lines and labels that start at their points, as shapes of Word's own, which stay editable. */
export function drawingRun({ width, height, shapes }: Drawing, caption: string): ShapeGroupRun {
  const lines = shapes.flatMap((shape) =>
    shape.kind === 'line' ? `M${shape.x} ${shape.y}L${shape.x2} ${shape.y2}` : [],
  );
  const labels = shapes.flatMap((shape): IShapeGroupChildOptions[] => {
    if (shape.kind !== 'text') return [];
    const run = new TextRun({ text: printable(shape.text), size: 2 * (shape.small ? SMALL_FONT_SIZE : FONT_SIZE) });
    return [
      {
        type: 'rectangle',
        transformation: {
          offset: { left: pixels(shape.x), top: pixels(shape.y - LABEL_HEIGHT / 2) },
          width: pixels(widthOf(shape.text) + 3),
          height: pixels(LABEL_HEIGHT),
        },
        fill: 'none',
        line: 'none',
        children: [
          new Paragraph({
            alignment: 'left',
            spacing: { before: 0, after: 0, line: 220, lineRule: 'exact' },
            children: [run],
          }),
        ],
        textOptions: { margins: NO_MARGINS, verticalAlignment: 'center' },
      },
    ];
  });
  // A path is stretched over its shape, so it is given the drawing's corners.
  const path = `M0 0M${width} ${height}${lines.join('')}`;
  return new ShapeGroupRun({
    children: [
      {
        type: 'custom',
        path,
        transformation: { width: pixels(width), height: pixels(height) },
        fill: 'none',
        line: { color: COLOURS.ink, width: 0.5 },
      },
      ...labels,
    ],
    altText: { name: 'Drawing', description: printable(caption) },
  });
}
