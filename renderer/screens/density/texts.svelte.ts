import type { Density, Method, ReferenceChoice } from '#core/density/run.ts';
import { messageOf } from '#core/errors.ts';
import { call } from '../../state/engine.svelte.ts';
import { project, remembered } from '../../state/project.svelte.ts';
import { SAMPLE_TEXTS } from './sample-texts.ts';

/** A text that the user has pasted or opened. */
export class Text {
  name = $state('');
  /** The language that the user chose, and the one that was found from the text; '' for none. */
  chosen = $state('');
  found = $state('');
  content = $state('');
  /** For the text as it was when they were asked for. */
  results = $state.raw<Partial<Record<Method, Density>>>({});
  error = $state('');
  #asked = '';

  constructor(name: string, chosen = '', content = '') {
    [this.name, this.chosen, this.content] = [name, chosen, content];
  }

  get language(): string {
    return this.chosen || this.found;
  }

  /** Works out the measures that are missing for the text as it is now. */
  async analyse(methods: Method[], source: ReferenceChoice, context: string, signal: AbortSignal): Promise<void> {
    const text = this.content;
    const found = await call('density.language', { text }, { signal }).catch(() => '');
    if (signal.aborted) return;
    this.found = found;
    const { language } = this;
    const asked = [JSON.stringify(source), context, language, text].join('\n');
    if (asked !== this.#asked) [this.#asked, this.results] = [asked, {}];
    this.error = language || !text.trim() ? '' : 'Kinword cannot tell which language it is in. Choose its language.';
    for (const method of language && text.trim() ? methods : [])
      try {
        const result =
          this.results[method] ?? (await call('density.analyse', { text, language, method, source }, { signal }));
        if (signal.aborted) return;
        this.results = { ...this.results, [method]: result };
      } catch (error) {
        if (signal.aborted) return;
        this.error = messageOf(error);
      }
  }
}

/** The texts stay while the user visits other screens. */
export const workspace = $state({ project: '', texts: [] as Text[] });

/** A text box lays out all of its content at once, which for a book would freeze the window. */
export const EDITABLE = 50_000;

/** Keeps the texts that can be typed into for the next time that the project is opened on this computer. */
export function rememberTexts(): void {
  const kept = remembered('density texts', { texts: project.info?.sample ? SAMPLE_TEXTS : [] });
  const uid = project.info?.uid ?? '';
  if (workspace.project !== uid)
    [workspace.project, workspace.texts] = [uid, kept.texts.map((fields) => new Text(...fields))];
  $effect(() => {
    kept.texts = workspace.texts
      .filter(({ content }) => content && content.length <= EDITABLE)
      .map(({ name, chosen, content }) => [name, chosen, content]);
  });
}

export const keptNotice = ({ replaced }: { replaced: boolean }): string =>
  replaced
    ? 'Kept in place of the earlier result with the same title. Undo brings that back.'
    : 'Kept. Reports show it under “Information density”.';

export const SCORE_HELP: Record<Method, string> = {
  forest:
    'Predicted from the sentence’s form and words: how many fewer syllables it takes than its translations would, in standard deviations. Higher is denser.',
  vectors:
    'Predicted from the sentence’s vectors: how many fewer syllables it takes than its translations would, in standard deviations. Higher is denser.',
  shannon: 'Mean surprisal per character, in nats. Repetition is low, random letters are high and prose is between.',
};

export const PERCENTILE_HELP = 'The share of the reference’s held-out sentences that are less dense.';
