// Glottolog's families, languages and dialects. The catalogue is large, so it is loaded when it is first asked for.
import { compare } from '../collections.ts';
import { glottocodesNamed, namesOfTag } from './language-names.ts';
import { knownLanguage, type LanguageName } from './languages.ts';
import { baseTag, slug } from './normalise.ts';

export const GLOTTOLOG_CREDIT = 'Glottolog (Hammarström, Forkel, Haspelmath & Bank; CC BY 4.0)';

const LEVELS = { l: 'language', d: 'dialect', f: 'family' } as const;

export interface Languoid {
  glottocode: string;
  name: string;
  level: (typeof LEVELS)[keyof typeof LEVELS];
  /** Its ISO 639-3 code, or '' if it has none of its own. */
  iso: string;
  latitude: number | null;
  longitude: number | null;
  /** Its ancestors, from the family down. */
  classification: { glottocode: string; name: string }[];
}

type Entry = Omit<Languoid, 'classification'> & { parent: string; slug: string };

export class Glottolog {
  readonly #entries = new Map<string, Entry>();

  constructor(table: string) {
    for (const row of table.split('\n')) {
      const [glottocode = '', name = '', level, iso = '', parent = '', ...place] = row.split('|');
      const [latitude = null, longitude = null] = place.map((degrees) => (degrees ? Number(degrees) : null));
      const kind = LEVELS[level as keyof typeof LEVELS];
      const entry = { glottocode, name, level: kind, iso, parent, latitude, longitude, slug: '' };
      this.#entries.set(glottocode, entry);
    }
  }

  get(glottocode: string): Languoid | undefined {
    const entry = this.#entries.get(glottocode);
    if (!entry) return undefined;
    const { parent, slug: _slug, ...languoid } = entry;
    const above = this.get(parent);
    const classification = above ? [...above.classification, { glottocode: parent, name: above.name }] : [];
    return { ...languoid, classification };
  }

  /** The entry for a project's language, by its Glottocode or its tag. A name alone could be that of several. */
  of({ tag, glottocode }: LanguageName & { glottocode?: string }): Languoid | undefined {
    const codes = glottocode ? [glottocode] : tag ? namesOfTag(baseTag(tag)) : [];
    const found = codes.flatMap((code) => this.get(code) ?? []);
    return found.find(({ level }) => level === 'language') ?? found[0];
  }

  /** Entries by code or name. Exact matches come first, then names that begin so, and languages before the rest. */
  search(text: string, limit = 20): Languoid[] {
    const wanted = slug(text);
    if (!wanted) return [];
    const known = knownLanguage(text);
    const meant = known && this.of(known)?.glottocode;
    const namedByIso = glottocodesNamed(text);
    const levels: string[] = Object.values(LEVELS);
    const rankOf = (entry: Entry) => {
      const name = (entry.slug ||= slug(entry.name));
      if (entry.glottocode === text || entry.glottocode === meant || entry.iso === text) return 0;
      if (name === wanted || namedByIso.includes(entry.glottocode)) return 1;
      return name.startsWith(wanted) ? 2 : name.includes(wanted) ? 3 : -1;
    };
    return [...this.#entries.values()]
      .map((entry) => ({ entry, rank: rankOf(entry) }))
      .filter(({ rank }) => rank >= 0)
      .sort(
        (a, b) =>
          a.rank - b.rank ||
          levels.indexOf(a.entry.level) - levels.indexOf(b.entry.level) ||
          compare(a.entry.name, b.entry.name),
      )
      .slice(0, limit)
      .map(({ entry }) => this.get(entry.glottocode)!);
  }
}

let loading: Promise<Glottolog> | undefined;

export const loadGlottolog = (): Promise<Glottolog> =>
  (loading ??= import('./catalogues/glottolog.json', { with: { type: 'json' } }).then(
    ({ default: { languoids } }) => new Glottolog(languoids),
  ));
