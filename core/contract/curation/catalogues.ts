import { z } from 'zod';
import type { Mapped } from '../../curation/concept-mapping.ts';
import { GLOSS_LANGUAGES, type GlossLanguage } from '../../curation/gloss.ts';
import { CONCEPT_LISTS, type ConceptList, type ConceptSet } from '../../text/concepticon.ts';
import type { Languoid } from '../../text/glottolog.ts';
import type { Place } from '../../text/places.ts';
import { id, ids, takes } from '../command.ts';

export interface ConceptMapping {
  /** The language in which the glosses were read. */
  language: GlossLanguage;
  /** The concepts that are not linked yet. */
  concepts: (Mapped & { id: string; name: string })[];
}

export interface LanguagePlace {
  id: string;
  languoid: Languoid | null;
  place: Place | null;
}

/** Concepticon, Glottolog's places, and word lists that start from a standard list. */
export const curationCatalogues = {
  'concepticon.search': takes({ text: z.string().max(200), limit: z.int().min(1).default(30) }).gives<ConceptSet[]>(),
  'concepticon.get': takes({ id }).gives<ConceptSet | null>(),
  /** Proposes links for the concepts that have none, and changes nothing. Without `language`, it is recognised. */
  'concepts.map': takes({
    language: z.enum(Object.keys(GLOSS_LANGUAGES) as [GlossLanguage]).optional(),
  }).gives<ConceptMapping>(),
  /** A `concepticon` of '' takes the link away. */
  'concepts.link': takes({ links: z.array(z.strictObject({ id, concepticon: id })).min(1) }).gives(),
  /** Adds those of a standard list's concepts, and of some languages, that the project lacks. Gives how many concepts. */
  'concepts.addList': takes({
    list: z.enum(Object.keys(CONCEPT_LISTS) as [ConceptList]),
    languages: z.array(z.string().trim().min(1).max(500)).max(1000).default([]),
  }).gives<number>(),
  /** By concept, the forms in each of these languages. */
  'wordlist.get': takes({ languages: ids }).gives<Record<string, string[][]>>(),
  /** Makes a language's words for a concept those typed, parted by commas or semicolons. Gives the forms that were deleted. */
  'wordlist.type': takes({
    cells: z
      .array(z.strictObject({ concept: id, language: id, text: z.string().max(2000) }))
      .min(1)
      .max(100_000),
  }).gives<string[]>(),
  'languages.places': takes({}).gives<LanguagePlace[]>(),
};
