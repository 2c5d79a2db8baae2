import type { Density, Method, SourceChoice } from '#core/contract/density.ts';
import { messageOf } from '#core/errors.ts';
import { call } from '../../state/engine.svelte.ts';
import { project, remembered } from '../../state/project.svelte.ts';

/** A text that the user has pasted or opened. */
export class Text {
  name = $state('');
  language = $state('');
  content = $state('');
  /** For the text as it was when they were asked for. */
  results = $state.raw<Partial<Record<Method, Density>>>({});
  error = $state('');
  #asked = '';

  constructor(name: string, language: string, content = '') {
    [this.name, this.language, this.content] = [name, language, content];
  }

  /** Works out the measures that are missing for the text as it is now. */
  async analyse(methods: Method[], source: SourceChoice, context: string, signal: AbortSignal): Promise<void> {
    const [text, language] = [this.content, this.language];
    const asked = [JSON.stringify(source), context, language, text].join('\n');
    if (asked !== this.#asked) [this.#asked, this.results] = [asked, {}];
    this.error = '';
    for (const method of text.trim() ? methods : [])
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
export const desk = $state({ project: '', texts: [] as Text[] });

/** A text box lays out all of its content at once, which for a book would freeze the window. */
export const EDITABLE = 50_000;

/** Keeps the texts that can be typed into for the next time that the project is opened on this computer. */
export function rememberTexts(): void {
  const kept = remembered('density texts', { texts: [] as [name: string, language: string, content: string][] });
  const uid = project.info?.uid ?? '';
  if (desk.project !== uid) [desk.project, desk.texts] = [uid, kept.texts.map((fields) => new Text(...fields))];
  $effect(() => {
    kept.texts = desk.texts
      .filter(({ content }) => content && content.length <= EDITABLE)
      .map(({ name, language, content }) => [name, language, content]);
  });
}

export const SCORE_HELP: Record<Method, string> = {
  forest:
    'Predicted from the sentence’s form and words: how many fewer syllables it takes than its translations would, in standard deviations. Higher is denser.',
  vectors:
    'Predicted from the sentence’s vectors: how many fewer syllables it takes than its translations would, in standard deviations. Higher is denser.',
  shannon: 'Mean surprisal per character, in nats. Repetition is low, random letters are high and prose is between.',
};

export const PERCENTILE_HELP = 'The share of the reference’s held-out sentences that are less dense.';
