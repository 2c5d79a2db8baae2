import type { Command } from 'commander';
import { GLOTTOLOG_CREDIT } from '#core/text/glottolog.ts';
import { define, positiveCount, print, table, withEngine } from '../../support.ts';

export function registerGlottolog(program: Command): void {
  define(program, 'glottolog <text>', 'Look up a language, dialect or family by name or code.', 'glottolog Sardinian')
    .option('--limit <number>', 'the most entries to show', positiveCount, 20)
    .action(async (text: string, { limit }: { limit: number }) => {
      const languoids = await withEngine((call) => call('glottolog.search', { text, limit }));
      const rows = languoids.map(({ glottocode, iso, name, level, latitude, longitude, classification }) => [
        glottocode,
        iso,
        name,
        level,
        latitude === null ? '' : `${latitude}, ${longitude}`,
        classification.map((ancestor) => ancestor.name).join(' > '),
      ]);
      print({ languoids, source: GLOTTOLOG_CREDIT }, () =>
        rows.length
          ? `${table([['glottocode', 'iso', 'name', 'level', 'place', 'classification'], ...rows])}\nFrom ${GLOTTOLOG_CREDIT}.`
          : `Glottolog has no "${text}".`,
      );
    });
}
