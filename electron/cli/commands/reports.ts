import fs from 'node:fs';
import path from 'node:path';
import { Option, type Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import { FileError, UserError } from '#core/errors.ts';
import {
  FORMATS,
  PRESET_NAMES,
  presetRecipe,
  recipe as recipeSchema,
  section,
  SECTION_RUNS,
  SECTION_TITLES,
  VERDICT_NAMES,
  type Format,
  type Preset,
  type Recipe,
} from '#core/reports/recipe.ts';
import { requireLanguage } from '#core/text/languages.ts';
import { slug } from '#core/text/normalise.ts';
import { choice, commaList, define, print, warn, withProject } from '../support.ts';

interface Flags extends Partial<Pick<Recipe, 'title' | 'author' | 'paper'>> {
  out: string;
  format?: Format;
  preset: Preset;
  recipe?: string;
  recipeFile?: string;
  save?: string;
  exercise?: boolean;
  sections?: string[];
  runs?: string[];
  languages?: string[];
  tags?: string[];
  verdicts?: string[];
  annotators?: string[];
}

function oneOf<T extends string>(known: readonly T[], wanted: string, noun: string): T {
  const found = known.find((name) => name === wanted) ?? known.find((name) => slug(name) === slug(wanted));
  if (found !== undefined) return found;
  throw new UserError(`There is no ${noun} "${wanted}", only: ${known.join(', ') || 'none'}.`);
}

const keys = <T extends string>(record: Record<T, unknown>) => Object.keys(record) as T[];

async function findSaved(call: Call, wanted: string) {
  const saved = await call('reports.list', {});
  const name = oneOf(
    saved.map(({ name }) => name),
    wanted,
    'saved report',
  );
  return saved.find((item) => item.name === name)!;
}

async function savedRecipe(call: Call, wanted: string): Promise<Recipe> {
  const { name, recipe } = await findSaved(call, wanted);
  if (!recipe) throw new UserError(`The saved report "${name}" needs a newer version of Kinword.`);
  return recipe;
}

function recipeIn(file: string): Recipe {
  const text = new TextDecoder().decode(fs.readFileSync(file));
  let given: unknown;
  try {
    given = JSON.parse(text);
  } catch {
    throw new FileError(path.basename(file), null, 'it is not JSON.');
  }
  const { data, error } = recipeSchema.safeParse(given);
  if (data) return data;
  const [issue] = error.issues;
  throw new FileError(path.basename(file), null, `${issue?.path.join('.') || 'the recipe'}: ${issue?.message}`);
}

/** Makes each section show the wanted runs of its kind. One for which none is wanted keeps its own choice. */
async function chooseRuns(call: Call, sections: Recipe['sections'], wanted: string[]): Promise<void> {
  const all = await call('runs.list', {});
  const runs = wanted.flatMap((text) => {
    const found = all.filter(({ id, name }) => id === text || (name && name === text));
    if (!found.length) throw new UserError(`There is no run "${text}". List them with "kinword runs".`);
    return found;
  });
  for (const section of sections) {
    const own = runs.filter(({ kind }) => kind === SECTION_RUNS[section.kind]);
    if (own.length) section.runs = own.map(({ id }) => id);
  }
}

async function recipeOf(call: Call, flags: Flags): Promise<Recipe> {
  const recipe = flags.recipeFile
    ? recipeIn(flags.recipeFile)
    : flags.recipe
      ? await savedRecipe(call, flags.recipe)
      : presetRecipe(flags.preset);
  const { title = recipe.title, author = recipe.author, paper = recipe.paper, languages, tags, annotators } = flags;
  const { filter } = recipe;
  if (languages || tags || annotators) {
    const choices = await call('reports.choices', {});
    if (languages) filter.languages = languages.map((name) => requireLanguage(choices.languages, name).id);
    if (tags) filter.tags = tags.map((tag) => oneOf(choices.tags, tag, 'tag'));
    if (annotators) filter.annotators = annotators.map((name) => oneOf(choices.annotators, name, 'annotator'));
  }
  if (flags.verdicts) filter.verdicts = flags.verdicts.map((name) => oneOf(keys(VERDICT_NAMES), name, 'verdict'));
  const sections =
    flags.sections?.map((name) => section.parse({ kind: oneOf(keys(SECTION_TITLES), name, 'section') })) ??
    recipe.sections;
  if (flags.exercise) sections.push(section.parse({ kind: 'exercise' }));
  if (flags.runs) await chooseRuns(call, sections, flags.runs);
  return { ...recipe, title, author, paper, sections };
}

export function register(program: Command): void {
  define(program, 'report <project>', 'Write a report.', 'report romance.kinword --format pdf --out appendix.pdf')
    .requiredOption('--out <path>', 'the file to write')
    .addOption(new Option('--format <format>', 'default: by the name of the file, or html').choices(keys(FORMATS)))
    .addOption(
      choice(
        '--preset <name>',
        'research or comparative appendix, false-friends handout or curation log',
        keys(PRESET_NAMES),
      ),
    )
    .option('--recipe <name>', 'a report saved in the project, in place of a preset')
    .addOption(
      new Option('--recipe-file <file>', 'a recipe as JSON, as "recipes --show" prints it').conflicts('recipe'),
    )
    .option('--sections <list>', `sections in order, from: ${keys(SECTION_TITLES).join(', ')}`, commaList)
    .option(
      '--runs <list>',
      'the runs to show, by ID or name (default: those that have a name, else the latest)',
      commaList,
    )
    .option('--exercise', 'add an exercise on the false friends, with its key')
    .option('--languages <list>', 'show only these languages', commaList)
    .option('--tags <list>', 'show only pairs and sets with one of these tags', commaList)
    .option('--verdicts <list>', `show only pairs judged: ${keys(VERDICT_NAMES).join(', ')}`, commaList)
    .option('--annotators <list>', 'show only these people’s work', commaList)
    .option('--title <text>', 'the title')
    .option('--author <text>', 'the author')
    .addOption(new Option('--paper <size>', 'default: a4').choices(['a4', 'letter']))
    .option('--save <name>', 'also save these choices in the project')
    .action((project: string, flags: Flags) =>
      withProject(project, flags.save ? 'write' : flags.preset === 'comparative' ? 'either' : 'read', async (call) => {
        if (flags.preset === 'comparative' && !flags.runs) await call('comparison.prepare', {});
        const extension = path.extname(flags.out).slice(1).toLowerCase();
        const format = flags.format ?? keys(FORMATS).find((name) => FORMATS[name].extension === extension) ?? 'html';
        const recipe = await recipeOf(call, flags);
        const exported = await call('reports.export', { recipe, format, out: flags.out });
        if (flags.save) await call('reports.save', { name: flags.save, recipe });
        if (exported.stale) warn('Some results are out of date, and the report says so. Run their analyses again.');
        print({ out: flags.out, ...exported }, () =>
          [
            `Wrote ${flags.out}.`,
            ...(exported.empty.length ? [`Nothing to show for: ${exported.empty.join('; ')}.`] : []),
          ].join(' '),
        );
      }),
    );

  define(
    program,
    'recipes <project>',
    'List, show or delete the saved reports.',
    'recipes romance.kinword --show "Chapter 3"',
  )
    .option('--show <name>', 'print one as JSON, with its headings, texts and wording')
    .addOption(new Option('--delete <name>', 'delete one').conflicts('show'))
    .action((project: string, flags: { show?: string; delete?: string }) =>
      withProject(project, flags.delete ? 'write' : 'read', async (call) => {
        if (flags.show) {
          const recipe = await savedRecipe(call, flags.show);
          return print(recipe, () => JSON.stringify(recipe, null, 2));
        }
        if (flags.delete) await call('reports.delete', { id: (await findSaved(call, flags.delete)).id });
        const recipes = await call('reports.list', {});
        print({ recipes }, () => recipes.map(({ name }) => name).join('\n') || 'No report has been saved.');
      }),
    );
}
