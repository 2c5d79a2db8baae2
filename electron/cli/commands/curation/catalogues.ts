import { Argument, Option, type Command } from 'commander';
import { GLOSS_LANGUAGES, type GlossLanguage } from '#core/curation/gloss.ts';
import { CONCEPT_LISTS, CONCEPTICON_CREDIT, type ConceptList } from '#core/text/concepticon.ts';
import { GLOTTOLOG_CREDIT } from '#core/text/glottolog.ts';
import { count } from '#core/text/normalise.ts';
import { KINDS, languageNamed } from '../../names.ts';
import {
  assignment,
  change,
  commaList,
  define,
  group,
  positiveCount,
  print,
  table,
  warn,
  withEngine,
  withProject,
} from '../../support.ts';

function registerMapping(concepts: Command): void {
  define(
    concepts,
    'map <project>',
    'Propose a Concepticon set for each concept that has none.',
    'concepts map romance.kinword --accept',
  )
    .addOption(
      new Option('--language <tag>', 'the language of the concepts’ names (default: recognised)').choices(
        Object.keys(GLOSS_LANGUAGES),
      ),
    )
    .option('--accept', 'link the concepts whose match is sure')
    .action((project: string, { language, accept }: { language?: GlossLanguage; accept?: true }) =>
      withProject(project, accept ? 'write' : 'read', async (call) => {
        const mapping = await call('concepts.map', { language });
        const links = mapping.concepts.flatMap(({ id, sure, candidates }) =>
          accept && sure ? { id, concepticon: candidates[0]!.id } : [],
        );
        if (links.length) await call('concepts.link', { links });
        const rows = mapping.concepts.map(({ name, sure, candidates: [first, ...others] }) => [
          name,
          first?.id ?? '',
          first?.gloss ?? '',
          sure ? (accept ? 'linked' : 'sure') : first ? 'unsure' : 'none',
          sure ? '' : others.map(({ id, gloss }) => `${id} ${gloss}`).join('; '),
        ]);
        const outcome = accept ? `Linked ${count(links.length, 'concept')}.` : '--accept links the sure ones.';
        print({ ...mapping, linked: links.length, source: CONCEPTICON_CREDIT }, () =>
          rows.length
            ? `${table([['concept', 'id', 'concepticon', 'match', 'or else'], ...rows])}\nRead as ${GLOSS_LANGUAGES[mapping.language]}. ${outcome} Link others with "concepts link".`
            : 'There is no concept without a link.',
        );
      }),
    );

  define(
    concepts,
    'link <project> <concept=id...>',
    'Link concepts to Concepticon. An empty ID takes the link away.',
    'concepts link romance.kinword night=1233 bark=1204',
  ).action((project: string, texts: string[]) =>
    change(project, async (call) => {
      const given = texts.map((text) => assignment(text, 'night=1233'));
      const links = given.map(async ([name, concepticon]) => ({
        id: await KINDS.concept.find(call, name),
        concepticon,
      }));
      return call('concepts.link', { links: await Promise.all(links) });
    }),
  );
}

function registerWordlist(concepts: Command): void {
  define(
    concepts,
    'add <project>',
    'Add the concepts of a standard list.',
    'concepts add bai.kinword swadesh-100 --languages Dali,Jianchuan',
  )
    .addArgument(new Argument('<list>', 'which list').choices(Object.keys(CONCEPT_LISTS)))
    .option('--languages <names>', 'languages to add too', commaList)
    .action((project: string, list: ConceptList, { languages }: { languages?: string[] }) =>
      withProject(project, 'write', async (call) => {
        const added = await call('concepts.addList', { list, languages });
        print({ added }, () => `Added ${count(added, 'concept')}.`);
      }),
    );

  define(
    concepts,
    'words <project> <language> <concept=words...>',
    'Give a language’s words for concepts, in place of those that it has. Commas part several words.',
    'concepts words romance.kinword it night=notte head=testa,capo',
  ).action((project: string, label: string, texts: string[]) =>
    change(project, async (call) => {
      const { id: language } = await languageNamed(call, label);
      const given = texts.map((text) => assignment(text, 'night=notte'));
      const cells = given.map(async ([name, text]) => ({
        concept: await KINDS.concept.find(call, name),
        language,
        text,
      }));
      const deleted = await call('wordlist.type', { cells: await Promise.all(cells) });
      if (deleted.length) warn(`Deleted ${deleted.join(', ')}. "undo" takes that back.`);
    }),
  );
}

export function register(program: Command): void {
  define(program, 'concepticon <text>', 'Look up a concept by its gloss, definition or ID.', 'concepticon bark')
    .option('--limit <number>', 'the most entries to show', positiveCount, 20)
    .action(async (text: string, { limit }: { limit: number }) => {
      const sets = await withEngine((call) => call('concepticon.search', { text, limit }));
      const rows = sets.map(({ id, gloss, definition }) => [id, gloss, definition]);
      print({ sets, source: CONCEPTICON_CREDIT }, () =>
        rows.length
          ? `${table([['id', 'gloss', 'definition'], ...rows])}\nFrom ${CONCEPTICON_CREDIT}.`
          : `Concepticon has no "${text}".`,
      );
    });

  const concepts = group(program, 'concepts', 'Start from a standard list, and link concepts to Concepticon.');
  registerWordlist(concepts);
  registerMapping(concepts);

  define(
    program,
    'places <project>',
    'List where the languages are spoken. Correct a place with "edit", as latitude= and longitude=.',
    'places romance.kinword',
  ).action((project: string) =>
    withProject(project, 'read', async (call) => {
      const names = new Map((await call('project.info', {}))?.languages.map(({ id, name }) => [id, name]));
      const places = (await call('languages.places', {})).map(({ id, languoid, place }) => ({
        language: names.get(id) ?? '',
        glottocode: languoid?.glottocode ?? '',
        latitude: place?.latitude ?? null,
        longitude: place?.longitude ?? null,
        from: place ? (place.isOwn ? 'project' : 'Glottolog') : '',
      }));
      const rows = [
        ['language', 'glottocode', 'latitude', 'longitude', 'from'],
        ...places.map((place) => Object.values(place)),
      ];
      print({ places, source: GLOTTOLOG_CREDIT }, () => table(rows));
    }),
  );
}
