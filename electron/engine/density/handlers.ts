import { extremesOf, histogramOf } from '#core/density/summary.ts';
import { UserError } from '#core/errors.ts';
import { derivedId } from '#db/ids.ts';
import { prepareToSave } from '../resources/saved-runs.ts';
import type { Handlers } from '../runtime/context.ts';
import { keepResult } from './runs.ts';

const detector = () => import('#core/density/language.ts');

export const handlers: Handlers<'density'> = {
  'density.syllables': (request, { job }) => job('density', 'syllables', request),
  'density.open': (request, { job }) => job('density', 'open', request),
  'density.sources': (_, { job }) => job('density', 'sources', {}),
  'density.align': (request, { job }) => job('density', 'align', request),
  'density.language': async ({ text }) => (await detector()).detectLanguage(text),

  async 'density.analyse'(request, context) {
    const { text, keep, method, source, model } = request;
    if (keep) prepareToSave(context);
    const language = request.language || (await detector()).detectLanguage(text);
    if (!language) throw new UserError('Kinword cannot tell which language this text is in. Choose it (--language).');
    const [measured, { languageWarning }] = await Promise.all([
      context.job('density', 'analyse', { ...request, language, hasProject: context.session.isOpen }),
      detector(),
    ]);
    const density = { ...measured, warning: languageWarning(text, measured.language) };
    if (!keep) return { ...density, replaced: false };
    const { sentences, ...totals } = density;
    const bins = histogramOf(sentences.map(({ score }) => score));
    const figures = {
      options: { text: keep, language: density.language, method, source, model },
      text: { ...totals, count: sentences.length, bins, ...extremesOf(sentences, 2) },
    };
    const input = { kind: 'text', name: keep, hash: derivedId(text) };
    return { ...density, replaced: await keepResult(context, figures, [input]) };
  },

  async 'density.efficiency'(request, context) {
    const { keep, source, shortest } = request;
    if (keep) prepareToSave(context);
    const efficiency = await context.job('density', 'efficiency', { ...request, hasProject: context.session.isOpen });
    const languages = efficiency.languages.map(({ language }) => language);
    const options = { source, languages, base: efficiency.base, shortest };
    return { ...efficiency, replaced: keep && (await keepResult(context, { options, efficiency })) };
  },
};
