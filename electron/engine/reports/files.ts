import fs from 'node:fs';
import path from 'node:path';
import type { Report } from '#core/reports/document.ts';
import type { Format } from '#core/reports/recipe.ts';
import { renderHtml, type Fonts } from '#core/reports/render/html.ts';
import { FONT_FOLDER } from '#core/reports/render/latex-preamble.ts';
import { renderLatex } from '#core/reports/render/latex.ts';
import { writeFileAtomically } from '#db/files.ts';

const fontFile = (name: string) => fs.readFileSync(new URL(name, import.meta.resolve('@expo-google-fonts/charis-sil')));
const face = (name: string) => fontFile(`${name}/CharisSIL_${name}.ttf`);

export const readFonts = (): Fonts => ({
  regular: face('400Regular'),
  italic: face('400Regular_Italic'),
  bold: face('700Bold'),
});

/** LaTeX cannot embed a font in its source, so the font goes beside it, with its licence. */
async function copyFonts(folder: string): Promise<void> {
  await fs.promises.mkdir(folder, { recursive: true });
  await writeFileAtomically(path.join(folder, 'OFL.txt'), fontFile('LICENSE_FONT'));
  for (const [name, data] of Object.entries(readFonts()))
    await writeFileAtomically(path.join(folder, `CharisSIL-${name}.ttf`), data);
}

const RENDERERS: Record<Exclude<Format, 'pdf'>, (report: Report) => string | Promise<string | Uint8Array>> = {
  html: (report) => renderHtml(report, readFonts()),
  latex: renderLatex,
  docx: async (report) => (await import('#core/reports/render/docx.ts')).renderDocx(report, readFonts()),
  xlsx: async (report) => (await import('#core/reports/render/xlsx.ts')).renderXlsx(report),
};

export async function writeReport(report: Report, format: keyof typeof RENDERERS, out: string): Promise<void> {
  await writeFileAtomically(out, await RENDERERS[format](report));
  if (format === 'latex') await copyFonts(path.join(path.dirname(out), FONT_FOLDER));
}
