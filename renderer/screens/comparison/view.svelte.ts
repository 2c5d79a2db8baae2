// What the tabs of Comparison share.
import { createContext } from 'svelte';
import { treeOptions } from '#core/comparison/runs.ts';
import type { Language } from '#core/lexicon/records.ts';
import { remembered } from '../../state/project.svelte.ts';

export const TABS = {
  patterns: 'Patterns',
  irregular: 'Irregular words',
  predictions: 'Predictions',
  proto: 'Proto-forms',
  changes: 'Sound changes',
  loans: 'Loans',
  shared: 'Shared cognates',
  tree: 'Tree',
  network: 'Network',
};

/** It is remembered, so that coming back from a set finds everything as it was left. */
export const rememberedView = () =>
  remembered('comparison', {
    tab: 'patterns' as keyof typeof TABS,
    spelling: false,
    pattern: '',
    /** The language whose words are predicted, and whose sound changes are shown. */
    language: '',
    proto: '',
    witnesses: '2',
    tree: treeOptions.parse({}),
    glottolog: true,
  });

export const [useView, provideView] = createContext<ReturnType<typeof rememberedView>>();

/** The languages that have words, which leaves out one that is only named as a donor. */
export const [useAttested, provideAttested] = createContext<() => Language[]>();

const LONGEST_LABEL = 26;
/** A language's name as it fits a picture on the screen. Saved pictures have it in full. */
export const labelOf = (name: string): string =>
  [...name].length > LONGEST_LABEL ? `${[...name].slice(0, LONGEST_LABEL - 1).join('')}…` : name;

export const REGULARITY_HELP = 'The share of its sounds that follow their patterns, or that someone has explained';
export const CONFIDENCE_HELP = 'The estimated chance that every sound is right';
export const SUPPORT_HELP =
  'How clearly the reflexes point to these sounds. It is not the chance that the form is right: a sound that no daughter has kept cannot be proposed';
