// What people come to Kinword for, and how each task begins.
import { bridge } from '../state/bridge.ts';
import { startImport } from '../state/dialogs.svelte.ts';
import { navigation, type Route } from '../state/navigation.svelte.ts';
import { createProject, openProject } from './project-actions.ts';

const SAMPLE = 'Romance sample';

const at = (screen: string, params = {}): Route => ({ screen, params });

/** Shows a screen of the sample. One that the user has opened lately is used again. */
export async function showSample(screen: string): Promise<void> {
  const made = (await bridge.recent()).find(({ name }) => name === `${SAMPLE}.kinword`);
  if (!made) return void (await createProject(SAMPLE, at(screen), true));
  navigation.first = at(screen);
  if (!(await openProject(made))) navigation.first = undefined;
}

export const makeSample = () => createProject(SAMPLE, undefined, true);

interface Task {
  title: string;
  text: string;
  screen: string;
  /** The ways to begin with one's own data, by their labels. */
  starts: Record<string, () => unknown>;
}

export const TASKS: Task[] = [
  {
    title: 'Code a word list',
    text: 'Group words into cognate sets, then work out sound laws and trees.',
    screen: 'concepts',
    starts: {
      'Import a word list': async () => (await createProject('Word list', at('concepts'))) && startImport('lexicon'),
      'New word list': () => createProject('Word list', at('concepts', { start: 'list' })),
    },
  },
  {
    title: 'Find false friends',
    text: 'List the look-alikes whose meanings differ. For many languages you need no files.',
    screen: 'divergence',
    starts: { 'Compare two languages': () => createProject('False friends', at('divergence')) },
  },
  {
    title: 'Measure intelligibility',
    text: 'See how much of a text the speakers of a related language can follow.',
    screen: 'intelligibility',
    starts: {
      'Import a corpus': async () =>
        (await createProject('Intelligibility', at('intelligibility'))) && startImport('corpus'),
    },
  },
  {
    title: 'Run an experiment',
    text: 'Have people translate foreign words, score their answers and test what explains them.',
    screen: 'comprehension',
    starts: { 'Use your own stimuli': () => createProject('Experiment', at('comprehension')) },
  },
  {
    title: 'Measure a text',
    text: 'See how much it says per syllable, and compare it with its translation.',
    screen: 'density',
    starts: { 'Use your own text': () => createProject('Texts', at('density')) },
  },
];
