import { untrack } from 'svelte';
import { modelsAnswers } from '#core/comprehension/experiment/answer-table.ts';
import type { KeptModel } from '#core/comprehension/models.ts';
import { ANSWER_TASKS } from '#core/lexicon/study-records.ts';
import type { Family } from '#core/stats/formula.ts';
import { query } from '../../state/engine.svelte.ts';
import { remembered } from '../../state/project.svelte.ts';
import { STUDY_CHANGES, type Study } from './study.svelte.ts';

interface Choices {
  outcome: string;
  predictors: string[];
  family: Family;
  random: string[];
  filters: string[];
}

export const GROUPINGS = ['respondent', 'item'];
const ANSWER_OUTCOMES = ['right', 'log seconds', 'seconds', 'reading seconds'];

/** The model that the Statistics tab shows. Stimuli and single answers each keep their own choices. */
export class ModelChoice {
  readonly view = remembered('statistics rows', { rows: 'stimuli' as 'stimuli' | 'answers' });
  readonly #study: Study;
  readonly #choices: Record<'stimuli' | 'answers', Choices>;
  readonly #answerColumns = query('responses.columns', () => ({}), STUDY_CHANGES);

  constructor(study: Study) {
    this.#study = study;
    const data = untrack(() => study.data);
    const predictors = data.has('non-cognates')
      ? ['distance', 'non-cognates']
      : ['edits', 'edit share', 'gaps', 'rivals'];
    const task = ANSWER_TASKS.filter((name) => data.has(`${name} answers`)).length > 1 ? ['task'] : [];
    const blank = { outcome: '', family: 'linear' as const };
    this.#choices = {
      stimuli: remembered<Choices>('statistics', { ...blank, predictors, random: [], filters: [''] }),
      answers: remembered<Choices>('statistics of answers', {
        ...blank,
        predictors: [...predictors, ...task],
        random: [...GROUPINGS],
        filters: [''],
      }),
    };
  }

  /** The columns that only single answers have. */
  get answerColumns(): string[] {
    return this.#answerColumns.value ?? [];
  }

  get ofAnswers(): boolean {
    return this.view.rows === 'answers' && this.answerColumns.length > 0;
  }

  get choices(): Choices {
    return this.#choices[this.ofAnswers ? 'answers' : 'stimuli'];
  }

  get outcomes(): string[] {
    return this.ofAnswers
      ? ANSWER_OUTCOMES.filter((name) => this.answerColumns.includes(name))
      : this.#study.numericColumns;
  }

  get model(): KeptModel {
    const { predictors, family, random, filters } = this.choices;
    const outcome = [this.choices.outcome, ...ANSWER_TASKS, 'right'].find((name) => this.outcomes.includes(name)) ?? '';
    const formula = { outcome, predictors: predictors.filter((name) => name !== outcome), random };
    if (this.ofAnswers)
      return { formula: { ...formula, family: outcome === 'right' ? 'binomial' : 'linear' }, filters };
    const { data } = this.#study;
    // Shares are weighted by their numbers of answers only where all of them have one.
    const weighted = data.get(`${outcome} answers`)?.every((n, i) => n || data.get(outcome)?.[i] === null);
    return { formula: { ...formula, family, trials: weighted ? `${outcome} answers` : undefined }, filters };
  }

  restore({ formula, filters }: KeptModel): void {
    const { outcome, predictors, family = 'linear', random = [] } = formula;
    this.view.rows = modelsAnswers(formula, this.#study.data) ? 'answers' : 'stimuli';
    Object.assign(this.#choices[this.view.rows], structuredClone({ outcome, predictors, family, random, filters }));
  }
}
