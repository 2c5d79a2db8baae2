import type { Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { showMorphemes } from '#core/phonology/boundaries.ts';
import { count } from '#core/text/normalise.ts';
import { each, knownPart, knownWord } from '../../names.ts';
import { assignment, change, define, group } from '../../support.ts';

/** A word with the boundaries that "it:mezzanotte=mezza+notte" gives it. */
async function division(call: Call, text: string): Promise<{ id: string; boundaries: number[] }> {
  const [name, typed] = assignment(text, 'it:mezzanotte=mezza+notte');
  const id = await knownWord(call, name);
  const morphemes = (await call('word.get', { id }))?.morphemes ?? [];
  const plain = (letters: string) => letters.normalize('NFD').replace(/\s/g, '');
  const sounds = morphemes.flat().map(plain);
  const pieces = typed.split('+').map(plain);
  const boundaries = pieces
    .slice(1)
    .map((_, n) => sounds.findIndex((_, i) => sounds.slice(0, i).join('') === pieces.slice(0, n + 1).join('')));
  if (pieces.join('') !== sounds.join('') || boundaries.some((boundary) => boundary < 1))
    throw new UserError(
      `The sounds of ${name} are "${showMorphemes(morphemes)}". Give these, with + between two sounds.`,
    );
  return { id, boundaries };
}

async function glosses(call: Call, text: string) {
  const [name, typed] = assignment(text, 'it:mezzanotte=half+night');
  const part = await knownPart(call, name);
  if (typeof part !== 'string') return [{ ...part, gloss: typed }];
  const given = typed.split('+');
  const { length } = (await call('word.get', { id: part }))?.morphemes ?? [];
  if (given.length !== length)
    throw new UserError(
      `${name} has ${count(length, 'morpheme')}. Give a gloss for each with + between, or name one as ${name}[1].`,
    );
  return given.map((gloss, n) => ({ word: part, morpheme: n + 1, gloss }));
}

export function register(program: Command): void {
  const morphemes = group(program, 'morphemes', 'Split words into morphemes, and gloss them.');
  define(
    morphemes,
    'split <project> <word=sounds...>',
    'Give words’ sounds with + between their morphemes. Leaving a + out takes that split back.',
    'morphemes split romance.kinword it:mezzanotte=mezza+notte',
  ).action((project: string, texts: string[]) =>
    change(project, async (call) => call('morphemes.split', { words: await each(call, texts, division) })),
  );

  define(
    morphemes,
    'gloss <project> <word=glosses...>',
    'Gloss all the morphemes of words, or one, named as it:mezzanotte[2].',
    'morphemes gloss romance.kinword it:mezzanotte=half+night',
  ).action((project: string, texts: string[]) =>
    change(project, async (call) => call('morphemes.gloss', { glosses: (await each(call, texts, glosses)).flat() })),
  );
}
