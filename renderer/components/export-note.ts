import { getContext, setContext } from 'svelte';

const KEY = Symbol('export note');

/** Gives a sentence to every table and chart that is copied or saved from within this component; '' is none. */
export const setExportNote = (note: () => string): void => void setContext(KEY, note);

export const getExportNote = (): (() => string) => getContext<(() => string) | undefined>(KEY) ?? (() => '');
