import { best } from '../collections.ts';
import type { Language } from '../lexicon/records.ts';

export const daughtersOf = (proto: Language, languages: readonly Language[]): string[] =>
  languages
    .filter(({ id, proto: isProto }) =>
      proto.daughters.length ? id !== proto.id && proto.daughters.includes(id) : !isProto,
    )
    .map(({ id }) => id);

/** Patterns span all languages, so the proto-sounds that people name are those of the proto-language with the most daughters. */
export const mainProtoLanguage = (languages: readonly Language[]): Language | undefined =>
  best(
    languages.filter(({ proto }) => proto),
    (proto) => daughtersOf(proto, languages).length,
  );
