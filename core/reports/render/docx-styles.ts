import type { INumberingOptions, IParagraphStyleOptions, IStylesOptions } from 'docx';

const paragraphStyle = (id: string, name: string, options: Partial<IParagraphStyleOptions>) => ({
  id,
  name,
  basedOn: 'Normal',
  quickFormat: true,
  ...options,
});

const headingStyle = (size: number, before: number, outlineLevel: number) => ({
  run: { size, bold: outlineLevel < 2, color: '000000' },
  paragraph: { spacing: { before, after: Math.round(before / 3) }, keepNext: true, outlineLevel },
});

const RULE = { style: 'single', size: 6, space: 4, color: '000000' } as const;

/** Named styles, so that a publisher's template can restyle every form, gloss or score at once. Sizes are half-points. */
export const STYLES: IStylesOptions = {
  default: {
    document: {
      run: { font: 'Charis SIL', size: 21 },
      paragraph: { spacing: { after: 80, line: 216, lineRule: 'auto' } },
    },
    title: {
      run: { size: 40, bold: true },
      paragraph: { alignment: 'center' },
    },
    heading1: headingStyle(28, 400, 0),
    heading2: headingStyle(24, 280, 1),
    heading3: headingStyle(22, 180, 2),
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    paragraphStyle('Subtitle', 'Subtitle', { paragraph: { alignment: 'center', spacing: { after: 360 } } }),
    paragraphStyle('Caption', 'caption', { run: { size: 19 }, paragraph: { spacing: { before: 160 } } }),
    paragraphStyle('TableText', 'Table Text', { run: { size: 18 }, paragraph: { spacing: { after: 0 } } }),
    paragraphStyle('TableHeading', 'Table Heading', {
      basedOn: 'TableText',
      run: { bold: true },
      paragraph: { keepNext: true },
    }),
    paragraphStyle('Figure', 'Figure', {
      paragraph: { alignment: 'center', keepNext: true, spacing: { line: 240, lineRule: 'auto' } },
    }),
    paragraphStyle('Example', 'Example', {
      paragraph: { keepLines: true, contextualSpacing: true, indent: { left: 760 } },
    }),
    paragraphStyle('TOCHeading', 'TOC Heading', { run: { bold: true } }),
    paragraphStyle('note', 'Note', { run: { size: 18, color: '444444' } }),
    paragraphStyle('warning', 'Warning', {
      paragraph: { border: { top: RULE, bottom: RULE, left: RULE, right: RULE } },
    }),
    paragraphStyle('reference', 'Bibliography', { paragraph: { indent: { left: 420, hanging: 420 } } }),
  ],
  characterStyles: [
    // The library bases its own styles on this one, and does not define it.
    { id: 'DefaultParagraphFont', name: 'Default Paragraph Font', semiHidden: true },
    { id: 'form', name: 'Form', run: { italics: true } },
    { id: 'gloss', name: 'Gloss' },
    { id: 'ipa', name: 'IPA' },
    { id: 'strong', name: 'Key Word', run: { bold: true } },
    { id: 'label', name: 'Label', run: { smallCaps: true } },
    { id: 'machine', name: 'Machine Score', run: { font: 'Arial', size: 17 } },
  ],
};

const series = (reference: string, text: string, left: number) => ({
  reference,
  levels: [{ level: 0, format: 'decimal' as const, text, style: { paragraph: { indent: { left, hanging: left } } } }],
});

export const NUMBERING: INumberingOptions = { config: [series('example', '(%1)', 760), series('list', '%1.', 520)] };
