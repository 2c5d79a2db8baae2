// Derives resources/sample/wordlist.tsv from FOLDER, the CLDF tables of IE-CoR.
import fs from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';

const LANGUAGES = { Romanian: 'ro', Italian: 'it', French: 'fr', Spanish: 'es', Portuguese: 'pt' };
// No form serves two of these concepts, so that the manual can name any word by its form.
const CODED = `ant bitter black blood bone chest come day die dog drink dry dust ear earth egg eye fire fish five flower
  fly_N fly_V four full give good grass green hand head heart horn hot house know lake leaf liver long man meat moon
  mountain mouth nail name new night nose old rain red run salt sea see sing skin sky sleep smoke snake snow star stone sun
  sweet three tongue tooth tree two wash water wide wind wing woman year`.split(/\s+/);
const UNCODED = `ash bark belly bird bite cloud cold eat feather hair ice louse neck river root sand seed tail white
  yellow`.split(/\s+/);
/** @type {Record<string, string>} */
const RESPELT = {
  fly_N: 'fly (insect)',
  fly_V: 'fly (verb)',
  'fr oeuf': 'œuf',
  'fr oeil': 'œil',
  'pt lingua': 'língua',
};

/** @type {(name: string) => Record<string, string>[]} */
const table = (name) => {
  const text = fs.readFileSync(path.join(process.argv[2] ?? '', `${name}.csv`), 'utf8').normalize();
  return /** @type {Record<string, string>[]} */ (Papa.parse(text, { header: true, skipEmptyLines: true }).data);
};
/** @type {(name: string, key: string, value: string) => Map<string | undefined, string | undefined>} */
const lookup = (name, key, value) => new Map(table(name).map((row) => [row[key], row[value]]));

const [languageIds, setOf] = [lookup('languages', 'Name', 'ID'), lookup('cognates', 'Form_ID', 'Cognateset_ID')];
const [conceptIds, concepticon] = [lookup('parameters', 'Name', 'ID'), lookup('parameters', 'Name', 'Concepticon_ID')];
const forms = Map.groupBy(table('forms'), (row) => `${row['Parameter_ID']} ${row['Language_ID']}`);

const rows = [...CODED, ...UNCODED].sort().flatMap((concept) =>
  Object.entries(LANGUAGES).flatMap(([language, tag]) =>
    (forms.get(`${conceptIds.get(concept)} ${languageIds.get(language)}`) ?? []).map((row) => {
      // Some Romanian verbs are cited with the marker of the infinitive.
      const [form, ipa] = [row['Form'], row['Phonemic']].map((text) => text?.replace(/^a /, ''));
      // Its Romanian has a few letters for sounds, and one cell has a second word's transcription too.
      const sounds = (tag === 'ro' ? ipa?.replaceAll('c', 'k').replace('rɾ', 'r') : ipa)?.replace(/,.*/, '');
      const set = CODED.includes(concept) ? setOf.get(row['ID']) : '';
      return [
        RESPELT[concept] ?? concept,
        concepticon.get(concept),
        tag,
        RESPELT[`${tag} ${form}`] ?? form,
        sounds,
        set,
      ];
    }),
  ),
);
const lines = [
  ['# From IE-CoR (Heggarty, Anderson & Scarborough 2024; CC BY 4.0). See README.md.'],
  ['Concept', 'Concepticon', 'Language', 'Form', 'IPA', 'Set'],
  ...rows,
];
fs.writeFileSync(
  new URL('../resources/sample/wordlist.tsv', import.meta.url),
  lines.map((cells) => `${cells.join('\t').trimEnd()}\n`).join(''),
);
