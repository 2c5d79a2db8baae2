// The manual's files, bundled as they stand in the checkout and known by their paths in it, such as "docs/README.md".

const byPath = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([file, content]) => [file.replace('../../', ''), content]));

export const PAGES = byPath(
  import.meta.glob<string>(
    ['../../docs/**/*.md', '../../CHANGELOG.md', '../../resources/*/README.md', '../../core/text/*/README.md'],
    { query: '?raw', import: 'default', eager: true },
  ),
);

export const PICTURES = byPath(
  import.meta.glob<string>('../../docs/**/*.png', { query: '?url', import: 'default', eager: true }),
);

export const INDEX = 'docs/README.md';
