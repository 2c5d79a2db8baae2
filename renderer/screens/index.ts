import AudioLines from '@lucide/svelte/icons/audio-lines';
import Combine from '@lucide/svelte/icons/combine';
import Cpu from '@lucide/svelte/icons/cpu';
import FileText from '@lucide/svelte/icons/file-text';
import FlaskConical from '@lucide/svelte/icons/flask-conical';
import FolderInput from '@lucide/svelte/icons/folder-input';
import Gauge from '@lucide/svelte/icons/gauge';
import GitFork from '@lucide/svelte/icons/git-fork';
import Grid3x3 from '@lucide/svelte/icons/grid-3x3';
import Languages from '@lucide/svelte/icons/languages';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import ListChecks from '@lucide/svelte/icons/list-checks';
import ListTree from '@lucide/svelte/icons/list-tree';
import Split from '@lucide/svelte/icons/split';
import Table2 from '@lucide/svelte/icons/table-2';
import Users from '@lucide/svelte/icons/users';
import type { Component } from 'svelte';

export interface ScreenEntry {
  id: string;
  title: string;
  /** What it is for, shown when it is pointed at. */
  purpose: string;
  icon: Component;
  /** A screen's code loads when it is first shown. It reads what to show from `navigation.route.params`. */
  load: () => Promise<{ default: Component }>;
}

/** The side navigation, by heading. */
export const SCREENS: Record<string, ScreenEntry[]> = {
  Lexicon: [
    {
      id: 'words',
      title: 'Words',
      purpose: 'Find, add and correct words',
      icon: Table2,
      load: () => import('./words/WordsScreen.svelte'),
    },
    {
      id: 'concepts',
      title: 'Concepts',
      purpose: 'Code a word list concept by concept',
      icon: ListTree,
      load: () => import('./concepts/ConceptsScreen.svelte'),
    },
    {
      id: 'sets',
      title: 'Sets',
      purpose: 'Edit and align cognate sets',
      icon: Combine,
      load: () => import('./sets/SetsScreen.svelte'),
    },
    {
      id: 'review',
      title: 'Review',
      purpose: 'Judge pairs of related words',
      icon: ListChecks,
      load: () => import('./review/ReviewScreen.svelte'),
    },
    {
      id: 'proposals',
      title: 'Proposals',
      purpose: 'Let Kinword propose cognates',
      icon: Lightbulb,
      load: () => import('./proposals/ProposalsScreen.svelte'),
    },
  ],
  'Language history': [
    {
      id: 'sounds',
      title: 'Sounds',
      purpose: 'See correspondences and inventories',
      icon: AudioLines,
      load: () => import('./sounds/SoundsScreen.svelte'),
    },
    {
      id: 'languages',
      title: 'Languages',
      purpose: 'Set up languages, and see them on a map',
      icon: Languages,
      load: () => import('./languages/LanguagesScreen.svelte'),
    },
    {
      id: 'comparison',
      title: 'Comparison',
      purpose: 'Work out sound laws, proto-forms and trees',
      icon: GitFork,
      load: () => import('./comparison/ComparisonScreen.svelte'),
    },
  ],
  Understanding: [
    {
      id: 'intelligibility',
      title: 'Intelligibility',
      purpose: 'Measure who understands whom',
      icon: Grid3x3,
      load: () => import('./intelligibility/IntelligibilityScreen.svelte'),
    },
    {
      id: 'divergence',
      title: 'Divergence',
      purpose: 'Find false friends',
      icon: Split,
      load: () => import('./divergence/DivergenceScreen.svelte'),
    },
    {
      id: 'comprehension',
      title: 'Comprehension',
      purpose: 'Run a translation experiment',
      icon: FlaskConical,
      load: () => import('./comprehension/ComprehensionScreen.svelte'),
    },
    {
      id: 'density',
      title: 'Density',
      purpose: 'Measure how much a text says per syllable',
      icon: Gauge,
      load: () => import('./density/DensityScreen.svelte'),
    },
  ],
  Project: [
    {
      id: 'data',
      title: 'Data',
      purpose: 'Import and export word lists and corpora',
      icon: FolderInput,
      load: () => import('./data/DataScreen.svelte'),
    },
    {
      id: 'team',
      title: 'Team',
      purpose: 'Work with a colleague',
      icon: Users,
      load: () => import('./team/TeamScreen.svelte'),
    },
    {
      id: 'models',
      title: 'Models',
      purpose: 'Download and choose models',
      icon: Cpu,
      load: () => import('./models/ModelsScreen.svelte'),
    },
    {
      id: 'reports',
      title: 'Reports',
      purpose: 'Write a report or a handout',
      icon: FileText,
      load: () => import('./reports/ReportsScreen.svelte'),
    },
  ],
};
