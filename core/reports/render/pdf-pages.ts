/**
 * The page of each heading that the contents link to, in a PDF printed by Chromium and read as Latin-1.
 * Chromium writes its page tree and its named destinations uncompressed.
 */
export function pagesOfAnchors(pdf: string): Record<string, number> {
  const branches = new Map<string, string[]>();
  for (const [, id, kids] of pdf.matchAll(/\n(\d+) 0 obj\s*<<\/Type \/Pages\s[^[]*\[([^\]]*)\]/g))
    branches.set(id!, kids!.match(/\d+(?= 0 R)/g) ?? []);
  const leaves = (id: string): string[] => branches.get(id)?.flatMap(leaves) ?? [id];
  const pages = leaves(/\/Type \/Catalog\s+\/Pages (\d+) 0 R/.exec(pdf)?.[1] ?? '');
  const anchors = [...pdf.matchAll(/\/(s\d+) \[(\d+) 0 R \/XYZ/g)];
  return Object.fromEntries(anchors.map(([, anchor, page]) => [anchor!, pages.indexOf(page!) + 1]));
}
