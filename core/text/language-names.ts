// Looks up the bundled codes and names of languages. They are the same in the window and on the command line.
import { append } from '../collections.ts';
import tables from './catalogues/language-names.json' with { type: 'json' };
import { slug } from './normalise.ts';

const rowsOf = (table: string) => table.split('\n').map((row) => row.split('|'));

/** A language that is widely known by its code. */
interface CommonLanguage {
  tag: string;
  name: string;
  script: string;
  codes: string[];
  /** Its other names, as slugs. */
  otherNames: string[];
}

function readCommon() {
  const languages = rowsOf(tables.common).map(
    ([tag = '', name = '', script = '', codes = '', others = '']): CommonLanguage => ({
      tag,
      name,
      script,
      codes: codes.split(' '),
      otherNames: others.split(' ').filter(Boolean),
    }),
  );
  // Names such as Bai, Kui and Yao are shared by several languages, so only those with a two-letter code go by name.
  const named = languages.filter(({ codes }) => codes.some((code) => code.length === 2));
  return {
    byCode: new Map(languages.flatMap((language) => language.codes.map((code) => [code, language]))),
    tagsByName: new Map([
      ...named.flatMap(({ tag, otherNames }) => otherNames.map((name) => [name, tag] as const)),
      ...named.map(({ tag, name }) => [slug(name), tag] as const),
      ['brazilianportuguese', 'pt-BR'],
    ]),
    qualifiers: new Map(rowsOf(tables.qualifiers) as [string, string][]),
  };
}

let loaded: ReturnType<typeof readCommon> | undefined;
const common = () => (loaded ??= readCommon());

export const commonLanguage = (code: string): CommonLanguage | undefined => common().byCode.get(code);

/** The name of a region or a script. */
export const qualifierName = (code: string): string | undefined => common().qualifiers.get(code);

/** The tag of a well-known language by its English or native name, or one such as "Portuguese (Brazil)". */
export function tagOfName(name: string): string | undefined {
  if (name.length > 100) return undefined;
  const [, base = '', qualifier = ''] = /^(.+)\((.+)\)$/.exec(name) ?? [];
  const tag = base && common().tagsByName.get(slug(base));
  const region =
    tag && 'BR US GB CA MX AR CH BE AT MD 419'.split(' ').find((code) => qualifierName(code) === qualifier);
  return region ? `${tag}-${region}` : common().tagsByName.get(slug(name));
}

/** What ISO 639-3 and Glottolog say of a three-letter code. Glottolog's name comes first. */
export function isoLanguage(code: string): { glottocode: string; names: string[] } | undefined {
  const [, row] = (/^[a-z]{3}$/.test(code) && new RegExp(`^${code}\\|(.*)`, 'm').exec(tables.iso)) || [];
  const [glottocode = '', ...names] = row?.split('|') ?? [];
  return row ? { glottocode, names } : undefined;
}

/** The ISO 639-3 code of the language that has this Glottocode. */
export function isoOfGlottocode(glottocode: string): string | undefined {
  const at = /^[a-z\d]{4}\d{4}$/.test(glottocode) ? tables.iso.indexOf(`|${glottocode}|`) : -1;
  return at < 0 ? undefined : tables.iso.slice(at - 3, at);
}

/** A name as it is compared, without the country that tells namesakes apart, as in "Kui (India)". */
const bareName = (name: string) => slug(name.replace(/ \(.*\)$/, ''));

/** Every name and code of the language that has this tag, as slugs. */
export function namesOfTag(tag: string): string[] {
  const known = commonLanguage(tag);
  const codes = known?.codes ?? [tag];
  const listed = codes.flatMap((code) => isoLanguage(code) ?? []);
  const names = [known?.name ?? '', ...listed.flatMap(({ names }) => names)];
  return [
    ...codes,
    ...listed.map(({ glottocode }) => glottocode),
    ...(known?.otherNames ?? []),
    ...names.flatMap((name) => [slug(name), bareName(name)]),
  ].filter(Boolean);
}

let byName: Map<string, string[]> | undefined;

/** The Glottocode, or '', of each language that ISO 639-3 or Glottolog calls so. */
export function glottocodesNamed(text: string): string[] {
  if (!byName) {
    byName = new Map();
    for (const [, glottocode = '', ...names] of rowsOf(tables.iso))
      for (const name of names) append(byName, bareName(name), glottocode);
  }
  return byName.get(bareName(text)) ?? [];
}

/** Whether any language in ISO 639-3 or Glottolog is called so. */
export function isLanguageName(text: string): boolean {
  // Short labels are asked about often, and a search spares them the index.
  if (/^[a-z]{1,3}$/i.test(text)) return new RegExp(`\\|${text}( \\(|\\||$)`, 'im').test(tables.iso);
  return tagOfName(text) !== undefined || glottocodesNamed(text).length > 0;
}
