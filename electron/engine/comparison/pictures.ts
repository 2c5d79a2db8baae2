// Trees and networks as files.
import fs from 'node:fs';
import path from 'node:path';
import { drawNetwork } from '#core/comparison/trees/draw-network.ts';
import { drawTree } from '#core/comparison/trees/draw-tree.ts';
import { toSvg } from '#core/comparison/trees/picture.ts';
import type { Checked } from '#core/contract/index.ts';
import { FileError } from '#core/errors.ts';
import { writeFileAtomically } from '#db/files.ts';
import type { Context } from '../runtime/context.ts';

const NEWICK = ['.nwk', '.newick', '.tre', '.tree', '.txt'];

async function pngOf(context: Context, svg: string): Promise<Uint8Array> {
  const [html, png] = ['html', 'png'].map((extension) => `${context.cache.scratch()}.${extension}`) as [string, string];
  try {
    await fs.promises.writeFile(
      html,
      `<!doctype html><img src="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}">`,
    );
    await context.host.printPdf(html, png, context.signal);
    return await fs.promises.readFile(png);
  } finally {
    await Promise.all([html, png].map((file) => fs.promises.rm(file, { force: true })));
  }
}

export async function exportPicture(
  { picture, out, ...options }: Checked<'comparison.export'>,
  context: Context,
): Promise<void> {
  const extension = path.extname(out).toLowerCase();
  if (!['.svg', '.png', ...(picture === 'tree' ? NEWICK : [])].includes(extension))
    throw new FileError(path.basename(out), null, `end its name in ${picture === 'tree' ? '.nwk, ' : ''}.svg or .png.`);
  let svg: string;
  if (picture === 'tree') {
    const { tree, languages, newick } = await context.call('comparison.tree', options);
    if (NEWICK.includes(extension)) return writeFileAtomically(out, `${newick}\n`);
    svg = toSvg(
      drawTree(
        tree,
        languages.map(({ name }) => name),
      ),
    );
  } else {
    const network = await context.call('comparison.network', { languages: options.languages, loans: options.loans });
    svg = toSvg(
      drawNetwork(
        network,
        network.languages.map((id) => context.store.require('language', id).name),
      ),
    );
  }
  await writeFileAtomically(out, extension === '.svg' ? svg : await pngOf(context, svg));
}
