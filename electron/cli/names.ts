import { Argument } from 'commander';
import { unique } from '#core/collections.ts';
import type { PartRef, WordRef } from '#core/contract/curation/edits.ts';
import type { SetDetail } from '#core/contract/curation/queries.ts';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { glossOf, type Language } from '#core/lexicon/records.ts';
import { requireLanguage } from '#core/text/languages.ts';
import { matchKey } from '#core/text/normalise.ts';

const isId = (text: string) => /^[0-9a-f]{16}$/.test(text);

export const languageNamed = async (call: Call, label: string): Promise<Language> =>
  requireLanguage((await call('project.info', {}))?.languages ?? [], label);

/** A word given by its ID or as language:form. It may be one that the lexicon lacks. Of homonyms, those `among` some words are meant. */
export async function wordNamed(call: Call, text: string, among: string[] = []): Promise<WordRef> {
  if (isId(text)) return { id: text };
  const [, label, form] = /^([^:]+):(.+)$/.exec(text) ?? [];
  if (!label || !form)
    throw new UserError(`Name a word as language:form, such as it:notte, or by its ID, not as "${text}".`);
  const { id: language, tag } = await languageNamed(call, label);
  const rows = await call('words.rows', { rows: [...(await call('words.find', { language, search: form }))] });
  const spelled = rows
    .filter((word) => word !== null)
    .filter((word) => matchKey(word.form, tag) === matchKey(form, tag));
  const preferred = spelled.filter(({ id }) => among.includes(id));
  const found = preferred.length ? preferred : spelled;
  if (found.length > 1) {
    const choices = found.map(
      (word) => `${word.id} (${glossOf(word) || word.conceptName || word.sets[0]?.label || 'no gloss'})`,
    );
    throw new UserError(`${found.length} words are spelled ${text}. Give the ID of one: ${choices.join(', ')}.`);
  }
  return found[0] ? { id: found[0].id } : { language, form };
}

export async function knownWord(call: Call, text: string, among?: string[]): Promise<string> {
  const word = await wordNamed(call, text, among);
  if ('id' in word) return word.id;
  throw new UserError(`The lexicon has no word ${text}.`);
}

export const partName = (word: string, morpheme: number): string => (morpheme ? `${word}[${morpheme}]` : word);

/** A word or, named as it:mezzanotte[2], one of its morphemes. */
export async function knownPart(call: Call, text: string, among?: string[]): Promise<PartRef> {
  const [, name, number] = /^(.+)\[([1-9]\d?)\]$/.exec(text) ?? [];
  if (!name) return knownWord(call, text, among);
  // A form may end in a number in brackets.
  const whole = await wordNamed(call, text, among).catch(() => ({}));
  return 'id' in whole ? whole.id : { word: await knownWord(call, name, among), morpheme: Number(number) };
}

async function setsOfPart(call: Call, text: string): Promise<{ id: string }[]> {
  const part = await knownPart(call, text);
  const detail = await call('word.get', { id: typeof part === 'string' ? part : part.word });
  const own = detail?.memberships.filter(({ morpheme }) => typeof part === 'string' || morpheme === part.morpheme);
  return unique(own?.map(({ cognateSet }) => cognateSet) ?? []).map((id) => ({ id }));
}

/** A set given by its ID, by its label, etymon or number, or as one of its words or morphemes. */
export async function setNamed(call: Call, text: string): Promise<string> {
  if (isId(text)) return text;
  const sets = (await call('sets.rows', { rows: [...(await call('sets.find', { search: text }))] })).filter(
    (set) => set !== null,
  );
  let found: { id: string }[] = sets.filter((set) => set.label === text || set.name === text);
  if (!found.length) found = sets.filter((set) => set.gloss === text);
  if (!found.length && /:\S|\]$/.test(text)) found = await setsOfPart(call, text);
  if (found.length === 1) return found[0]!.id;
  throw new UserError(
    found.length
      ? `"${text}" names several sets. Give an ID: ${found.map(({ id }) => id).join(', ')}.`
      : `There is no set "${text}".`,
  );
}

export const each = <T>(call: Call, texts: string[], find: (call: Call, text: string) => Promise<T>) =>
  Promise.all(texts.map((text) => find(call, text)));

export const KINDS = {
  word: { table: 'word', find: knownWord },
  set: { table: 'cognateSet', find: setNamed },
  language: { table: 'language', find: async (call: Call, text: string) => (await languageNamed(call, text)).id },
  concept: {
    table: 'concept',
    async find(call: Call, text: string) {
      const found = (await call('concepts.list', {})).find(({ id, name }) => name === text || id === text);
      if (!found) throw new UserError(`There is no concept "${text}".`);
      return found.id;
    },
  },
} as const;
export type Kind = keyof typeof KINDS;

export const kind = (...kinds: Kind[]) =>
  new Argument('<kind>', 'what kind of thing').choices(kinds.length ? kinds : Object.keys(KINDS));

export async function twoLanguages(call: Call, labels: string[]) {
  if (labels.length !== 2) throw new UserError('Give two languages, such as --languages ro,it.');
  const [a = '', b = ''] = await each(call, labels, KINDS.language.find);
  return { a, b };
}

export async function setDetail(call: Call, name: string): Promise<SetDetail> {
  const detail = await call('set.get', { id: await setNamed(call, name) });
  if (!detail) throw new UserError(`There is no set "${name}".`);
  return detail;
}
