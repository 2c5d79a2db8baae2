import { append, unique } from '../../collections.ts';
import { knownLanguage, languageLabel, languageWithin } from '../../text/languages.ts';
import { tidy } from '../../text/normalise.ts';
import { descendantsNamed, textOf, XmlReader, type XmlElement } from '../xml.ts';
import { joinWrapped, type Passages, type TimeSpan } from './passages.ts';

/** The tiers of one kind, such as tx@Ana and tx@Bea, with a line for each utterance. */
export interface Tier extends Passages {
  name: string;
  /** '' where the file does not say. */
  language: string;
  role: 'transcription' | 'translation' | 'analysis';
  /** Tiers with the same root have the same utterances, line for line. */
  root: string;
}

/** The names that Toolbox, FieldWorks and ELAN's templates give to tiers. */
const ANALYSIS =
  /^(ref|id|segnum|mb|ge|gn|gl|gloss(es)?|ps|pos|msa|cf|hn|morph(eme|ology)?s?|words?|wd|nt|notes?|comments?|title|gestures?|punct)$/;
const TRANSLATION = /^(ft\w{0,3}|fe|fn|free|gls|lit|trad\w*|transl\w*)$/;
const wordsOf = (name: string) => name.toLowerCase().split(/[^\p{L}]+/u);

/** A tier's name without its speaker. */
const kindOf = ({ attributes }: XmlElement) =>
  (attributes['tier_id'] ?? '').replace(/@.*/, '').replace(/^[^_]+_(?=(phrase|word|morph)-)/, '');

interface Annotation {
  id: string;
  text: string;
  /** The annotation that it refers to, or else its time. */
  parent: string | undefined;
  time: TimeSpan | undefined;
}

function annotationsOf(tier: XmlElement, slots: Map<string, number>): Annotation[] {
  const annotations = ['alignable_annotation', 'ref_annotation'].flatMap((name) => descendantsNamed(tier, name));
  let now: number | undefined;
  return (annotations.length ? annotations : descendantsNamed(tier, 'annotation_value')).map((element) => {
    const {
      annotation_id: id = '',
      annotation_ref: parent,
      time_slot_ref1: from,
      time_slot_ref2: to,
    } = element.attributes;
    // The parts of a subdivided annotation need have no times of their own.
    const start = slots.get(from ?? '') ?? now;
    now = slots.get(to ?? '') ?? start;
    return {
      id,
      text: tidy(textOf(element)),
      parent,
      time: from && start !== undefined ? [start, now ?? start] : undefined,
    };
  });
}

/** The last utterance that has begun by this time. */
function utteranceAt(utterances: Annotation[], time: number): Annotation | undefined {
  let [low, high] = [0, utterances.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((utterances[middle]!.time?.[0] ?? 0) <= time) low = middle + 1;
    else high = middle;
  }
  return utterances[low - 1];
}

const byTime = (a: Annotation, b: Annotation) => (a.time?.[0] ?? 0) - (b.time?.[0] ?? 0);

/** Reads an ELAN file. What a dependent tier says of an utterance is gathered into that utterance's line. */
export function readElan(xml: string, file: string): Tier[] {
  const slots = new Map<string, number>();
  const subdividing = new Set<string | undefined>();
  const tiers = new Map<string | undefined, XmlElement>();
  const reader = new XmlReader(file, 'annotation_document', ['time_slot', 'tier', 'linguistic_type'], (element) => {
    const { time_slot_id: slot, time_value: time, tier_id: tier, constraints = '' } = element.attributes;
    if (slot && time) slots.set(slot, Number(time));
    if (element.name === 'tier') tiers.set(tier ?? '', element);
    if (/Subdivision/.test(constraints)) subdividing.add(element.attributes['linguistic_type_id']);
  });
  reader.write(xml);
  reader.end();

  /** A tier and those above it, the root last. */
  const lineage = (tier: XmlElement) => {
    const found = [tier];
    for (let up; (up = tiers.get(found.at(-1)!.attributes['parent_ref'])) && !found.includes(up);) found.push(up);
    return found;
  };
  const ordered = [...tiers.values()].sort((a, b) => lineage(a).length - lineage(b).length);
  const utteranceOf = new Map<string | undefined, Annotation>();
  const [utterances, utterancesByKind] = [new Map<XmlElement, Annotation[]>(), new Map<string, Annotation[]>()];
  const texts = new Map<XmlElement, Map<Annotation, string>>();
  for (const tier of ordered) {
    const [root, annotations, own] = [lineage(tier).at(-1)!, annotationsOf(tier, slots), new Map<Annotation, string>()];
    if (root === tier) utterances.set(tier, annotations.sort(byTime));
    for (const annotation of annotations) {
      if (root === tier) append(utterancesByKind, kindOf(tier), annotation);
      const utterance =
        root === tier
          ? annotation
          : (utteranceOf.get(annotation.parent) ?? utteranceAt(utterances.get(root) ?? [], annotation.time?.[0] ?? 0));
      if (!utterance) continue;
      utteranceOf.set(annotation.id, utterance);
      own.set(utterance, joinWrapped(own.get(utterance) ?? '', annotation.text));
    }
    texts.set(tier, own);
  }

  const isAnalysis = (tier: XmlElement) =>
    wordsOf(kindOf(tier)).some((word) => ANALYSIS.test(word)) ||
    ![...texts.get(tier)!.values()].some((text) => /\p{L}/u.test(text) && !/^\S*\d$/.test(text));
  const roleOf = (tier: XmlElement): Tier['role'] => {
    const hasTextAbove = lineage(tier)
      .slice(1)
      .some((above) => !isAnalysis(above));
    const isPart = lineage(tier).some(({ attributes }) => subdividing.has(attributes['linguistic_type_ref']));
    if (isAnalysis(tier) || (isPart && hasTextAbove)) return 'analysis';
    return hasTextAbove || wordsOf(kindOf(tier)).some((word) => TRANSLATION.test(word))
      ? 'translation'
      : 'transcription';
  };
  const filled = [...tiers.values()].filter((tier) => [...texts.get(tier)!.values()].some(Boolean));
  return [...Map.groupBy(filled, kindOf)].map(([name, group]) => {
    const roots = unique(group.map((tier) => kindOf(lineage(tier).at(-1)!))).sort();
    const rows = roots.flatMap((root) => utterancesByKind.get(root) ?? []).sort(byTime);
    const language = languageOfTier(group[0]!.attributes['lang_ref'], name);
    return {
      name,
      language,
      role: roleOf(group[0]!),
      root: roots.join(),
      lines: rows.map((row) => group.flatMap((tier) => texts.get(tier)!.get(row) ?? []).join(' ')),
      ...(rows.every(({ time }) => time) && { times: rows.map(({ time }) => time!) }),
    };
  });
}

/** A short name such as "tr" or "Ana" is no language code, unless FieldWorks or a translation's name puts it there. */
function languageOfTier(declared: string | undefined, name: string): string {
  const code =
    /-(?:txt|gls|lit)-([a-z]{2,3})\b/.exec(name)?.[1] ?? /^(?:ft|transl\w*?)[-_ ]([a-z]{2,3})$/i.exec(name)?.[1];
  const named = languageWithin(name.replace(/(?<!\p{L})\p{L}{1,3}(?!\p{L})/gu, ''));
  const language =
    (declared && declared !== 'und' ? knownLanguage(declared) : undefined) ??
    knownLanguage(code ?? '') ??
    (named?.tag.length === 2 ? named : undefined);
  return language ? languageLabel(language) : '';
}

/** What was said: the transcription tiers of all speakers, in order of time. */
export function transcriptionOf(tiers: Tier[]): Passages {
  const spoken = tiers.filter(({ role }) => role === 'transcription');
  const [first] = spoken;
  const said = spoken
    .filter((tier) => tier === first || (tier.language === first?.language && tier.root !== first.root))
    .flatMap(({ lines, times }) => lines.map((line, i) => ({ line, start: times?.[i]?.[0] ?? 0 })));
  return { lines: said.sort((a, b) => a.start - b.start).flatMap(({ line }) => line || []) };
}
