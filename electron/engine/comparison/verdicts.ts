// What people say about patterns, exceptions and proto-forms.
import { compare, unique } from '#core/collections.ts';
import { anchorOf } from '#core/comparison/patterns/judgements.ts';
import type { Pattern } from '#core/comparison/patterns/patterns.ts';
import { languageNumber, soundAt } from '#core/comparison/patterns/sites.ts';
import { SOUNDS } from '#core/comparison/sounds.ts';
import { asEtymon } from '#core/comparison/wording.ts';
import type { Checked } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { COMPUTED_ETYMON } from '#core/lexicon/comparison-records.ts';
import type { Fields } from '#core/lexicon/records.ts';
import { GAP } from '#core/phonology/segments.ts';
import { requireLanguage } from '#core/text/languages.ts';
import { count, tidy } from '#core/text/normalise.ts';
import { obtainLanguage } from '#db/gestures/words.ts';
import { derivedId } from '#db/ids.ts';
import type { Writer } from '#db/writer.ts';
import type { Context } from '../runtime/context.ts';
import { currentOf, sliced } from './current.ts';
import { findPattern, soundsOf } from './patterns.ts';

/** A judged pattern is found again by this many of its sites, those with the most languages. */
const ANCHORS = 12;

async function patternsNamed(context: Context, spelling: boolean, ids: string[]): Promise<Pattern[]> {
  context.requireAnnotator();
  const { patterns } = await sliced(
    context,
    'Finding patterns',
    (await currentOf(context, spelling)).comparison.analysed(),
  );
  return ids.map((id) => {
    const pattern = findPattern(patterns, id);
    if (!pattern) throw new UserError('That pattern has changed since it was listed. Choose it again.');
    return pattern;
  });
}

/** Colleagues who judge one pattern in the same data make the same record, so that their disagreement is a conflict. */
function obtainRecord(writer: Writer, values: Partial<Fields<'pattern'>>): string {
  const id = derivedId('pattern', JSON.stringify(values));
  return writer.store.has('pattern', id) ? id : writer.create('pattern', id, values);
}

function recordOf(writer: Writer, pattern: Pattern): string {
  if (pattern.records[0]) return pattern.records[0].id;
  const sites = [...pattern.cluster.sites]
    .flatMap((site) => ({ anchor: anchorOf(site) ?? '', size: site.languages.length }))
    .filter(({ anchor }) => anchor);
  sites.sort((a, b) => b.size - a.size || compare(a.anchor, b.anchor));
  return obtainRecord(writer, {
    sounds: soundsOf(pattern),
    sites: sites.slice(0, ANCHORS).map(({ anchor }) => anchor),
  });
}

const describe = ({ protoSounds: [name], commonest }: Pattern) => `the pattern ${name ? `*${name}` : commonest}`;

export async function name(
  { spelling, id, protoSound, note }: Checked<'comparison.name'>,
  context: Context,
): Promise<string> {
  const [pattern] = (await patternsNamed(context, spelling, [id])) as [Pattern];
  const { usual } = (await currentOf(context, spelling)).comparison.aligned;
  const sound = protoSound && usual(tidy(protoSound.replaceAll('*', '')).replace(/^[∅Ø0–]$/, GAP));
  return context.edit(`${protoSound === undefined ? 'Annotate' : 'Name'} ${describe(pattern)}`, (writer) => {
    const own = recordOf(writer, pattern);
    // Naming a pattern settles a dispute over its name, whichever name the record has.
    if (sound !== undefined && pattern.protoSounds.length > 1) writer.affirm('pattern', own, { protoSound: sound });
    writer.update('pattern', own, { protoSound: sound, note });
    // What the patterns that were merged into it had is now said here.
    for (const other of pattern.records.slice(1))
      writer.update('pattern', other.id, {
        protoSound: sound === undefined ? undefined : '',
        note: note === undefined ? undefined : '',
      });
    return own;
  });
}

export async function merge({ spelling, ids }: Checked<'comparison.merge'>, context: Context): Promise<string> {
  const [first, ...others] = unique(await patternsNamed(context, spelling, ids)) as [Pattern, ...Pattern[]];
  if (!others.length) throw new UserError('Choose two or more patterns to merge.');
  return context.edit(`Merge ${count(others.length, 'pattern')} into ${describe(first)}`, (writer) => {
    const into = recordOf(writer, first);
    for (const other of others) writer.update('pattern', recordOf(writer, other), { mergedInto: into });
    return into;
  });
}

export async function split(
  { spelling, id, environment, language, sound, anchors }: Checked<'comparison.split'>,
  context: Context,
): Promise<string> {
  if ([environment, language, anchors.length].filter(Boolean).length !== 1)
    throw new UserError('Split a pattern by one thing: an environment, a language’s sound, or some sets.');
  const [pattern] = (await patternsNamed(context, spelling, [id])) as [Pattern];
  const taken = [...pattern.cluster.sites].filter(
    (site) =>
      site.environments.includes(environment) ||
      anchors.includes(anchorOf(site) ?? '') ||
      (language && SOUNDS[soundAt(site, languageNumber(language)) ?? -1] === sound),
  );
  if (!taken.length || taken.length === pattern.cluster.sites.size)
    throw new UserError(`That would split off ${taken.length ? 'all' : 'none'} of the pattern’s sites.`);
  return context.edit(`Split ${describe(pattern)}`, (writer) => {
    const part = obtainRecord(writer, {
      splitFrom: recordOf(writer, pattern),
      environment,
      language,
      sound,
      sites: anchors.toSorted(),
    });
    // What an environment sets apart still comes from the same sound.
    writer.update('pattern', part, { mergedInto: '', protoSound: environment ? pattern.protoSounds[0] : undefined });
    return part;
  });
}

export async function reset({ spelling, id }: Checked<'comparison.reset'>, context: Context): Promise<void> {
  const [pattern] = (await patternsNamed(context, spelling, [id])) as [Pattern];
  if (!pattern.records.length) throw new UserError('Nobody has named, merged or split this pattern.');
  await context.edit(`Reset ${describe(pattern)}`, (writer) => {
    const gone = new Set(pattern.records.map((record) => record.id));
    for (const parent of gone)
      for (const part of writer.store.where('pattern', 'splitFrom', [parent])) gone.add(part.id);
    for (const record of gone) writer.remove('pattern', record);
    for (const merged of writer.store.where('pattern', 'mergedInto', gone))
      writer.update('pattern', merged.id, { mergedInto: '' });
  });
}

export async function explain(
  { spelling, word, sound, expected, note }: Checked<'comparison.explain'>,
  context: Context,
): Promise<void> {
  const { form } = context.store.require('word', word);
  const isMeant = (own: { sound: string; expected: string }) =>
    own.sound === (sound ?? own.sound) && own.expected === (expected ?? own.expected);
  if (note === null)
    return context.edit(`Withdraw the explanation of ${form}`, (writer) => {
      for (const { id } of writer.store.where('exception', 'word', [word]).filter(isMeant))
        writer.remove('exception', id);
    });
  const { comparison, lexicon } = await currentOf(context, spelling);
  const scored = await sliced(context, 'Finding patterns', comparison.scored());
  const deviations = lexicon.members
    .flatMap((member) => (member.word === word ? (scored.get(member.cognateSet)?.words ?? []) : []))
    .flatMap((own) => (own.reflex.word === word ? own.deviations : []))
    .filter((own) => isMeant(own) && (sound !== undefined || !own.explanation));
  // A word may disobey a sound change although it follows its pattern, so a sound that is named in full needs no deviation.
  const meant =
    sound === undefined
      ? [...deviations, { sound: '', expected: '' }]
      : expected === undefined
        ? deviations
        : [{ sound, expected }];
  if (!meant.length) throw new UserError(`The ${sound} of ${form} is no exception.`);
  await context.edit(`Explain ${form}`, (writer) => {
    for (const own of meant)
      writer.affirm('exception', derivedId('exception', word, own.sound, own.expected), {
        word,
        sound: own.sound,
        expected: own.expected,
        note,
      });
  });
}

export const markProto = (
  { language, proto, daughters }: Checked<'comparison.proto'>,
  { edit, store }: Context,
): Promise<string> =>
  edit(proto ? 'Mark a proto-language' : 'Unmark a proto-language', (writer) => {
    const id = proto
      ? obtainLanguage(writer, language)
      : (store.get('language', language) ?? requireLanguage(store.all('language'), language)).id;
    writer.update('language', id, {
      proto,
      daughters: unique(daughters.map((own) => writer.require('language', own).id)).filter((own) => own !== id),
    });
    return id;
  });

export const acceptEtyma = (
  { language, forms, bulk }: Checked<'comparison.acceptEtyma'>,
  { edit }: Context,
): Promise<void> =>
  edit(`Accept ${count(forms.length, 'proto-form')}${bulk ? ' in bulk' : ''}`, (writer) => {
    const etymonLanguage = writer.require('language', language).name;
    for (const { set, segments } of forms) {
      const { etymon: before, tags } = writer.require('cognateSet', set);
      if (before && !tags.includes(COMPUTED_ETYMON))
        throw new UserError(`That set has the etymon ${before} already. Change it in Sets.`);
      writer.update('cognateSet', set, {
        etymon: asEtymon(segments),
        etymonLanguage,
        tags: [...tags.filter((tag) => tag !== COMPUTED_ETYMON), ...(bulk ? [COMPUTED_ETYMON] : [])],
      });
    }
  });
