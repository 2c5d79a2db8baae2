// What people say about correspondence patterns. The patterns themselves are worked out afresh and never stored.
import { z } from 'zod';

const short = z.string().max(1000).default('');
const note = z.string().max(100_000).default('');

export const COMPARISON_RECORDS = {
  /** A pattern that was named, merged or split. */
  pattern: z.object({
    /** Each language's sound when it was first judged, by the language's ID. */
    sounds: z.record(z.string(), z.string()).default({}),
    /** Some of its sites or, of a part that was chosen by hand, all. Each is a word, its morpheme and a place in it. */
    sites: z.array(z.string()).default([]),
    /** For a part: the pattern that it was split from, and the environment or the language's sound that sets it apart. */
    splitFrom: short,
    environment: short,
    language: short,
    sound: short,
    mergedInto: short,
    /** Without the asterisk; '-' says that the proto-language had nothing here. */
    protoSound: short,
    note,
  }),
  /** A word's having one sound for another, or with neither named its place in its set, as someone has accounted for it. */
  exception: z.object({ word: short, sound: short, expected: short, note }),
};

/** The tag of a set whose etymon Kinword computed and nobody checked. */
export const COMPUTED_ETYMON = 'computed etymon';
