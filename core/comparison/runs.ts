// What is saved of a comparison and of a tree, for reports.
import { z } from 'zod';
import type { Run } from '../runs/index.ts';
import type { Tree } from './trees/tree.ts';

const id = z.string().max(200);

export const TREE_METHODS = { nj: 'Neighbour joining', upgma: 'UPGMA' };

/** Which words a tree or a network is made from. */
export const vocabularyOptions = {
  /** With none, all but the proto-languages. */
  languages: z.array(id).default([]),
  loans: z.boolean().default(false),
};

export const treeOptions = z.object({
  ...vocabularyOptions,
  method: z.enum(['nj', 'upgma']).default('nj'),
  bootstrap: z.int().min(0).max(10_000).default(100),
  seed: z.int().default(1),
  /** The language at whose branch a tree by neighbour joining is rooted. With none, it is rooted at its midpoint. */
  outgroup: id.default(''),
});
export type TreeOptions = z.output<typeof treeOptions>;

const language = z.object({ id, name: z.string() });

const tree: z.ZodType<Tree> = z.object({
  leaf: z.int().optional(),
  get children() {
    return z.array(tree);
  },
  length: z.number(),
  support: z.number().optional(),
  name: z.string().optional(),
});

const treeFigures = z.object({
  options: treeOptions,
  /** In the order in which the leaves are numbered. */
  languages: z.array(language),
  tree,
  newick: z.string(),
  /** The concepts compared or, where most words have none, the sets. */
  concepts: z.int(),
  bySets: z.boolean(),
  isPartial: z.boolean(),
  loansLeftOut: z.int(),
  /** What a reader must know, such as the languages that were left out. */
  notes: z.array(z.string()),
  /** The share of cognates of every two languages, a row for each; only if they are few enough for a page. */
  shares: z.array(z.array(z.number().nullable())),
});
export type TreeFigures = z.output<typeof treeFigures>;
export type TreeRun = Run<TreeFigures>;
export const TREE_RUN = { kind: 'tree', version: 1, schema: treeFigures };

const counts = { sites: z.int(), exceptions: z.int() };

const comparisonFigures = z.object({
  options: z.object({ spelling: z.boolean() }),
  languages: z.array(language),
  notes: z.array(z.string()),
  totals: z.object({
    sets: z.int(),
    sites: z.int(),
    patterned: z.int(),
    patterns: z.int(),
    regularity: z.number().nullable(),
  }),
  /** The largest patterns, and all that someone has judged. `reflexes` are in the order of the languages. */
  patterns: z.array(
    z.object({
      ...counts,
      protoSound: z.string(),
      environment: z.string(),
      note: z.string(),
      reflexes: z.array(z.string()),
      conditioned: z.array(z.object({ language: z.int(), sound: z.string(), environment: z.string() })),
    }),
  ),
  soundChanges: z.array(
    z.object({
      ...counts,
      proto: z.string(),
      daughter: z.string(),
      from: z.string(),
      to: z.string(),
      environment: z.string(),
      isComputed: z.boolean(),
      example: z.string(),
    }),
  ),
  /** By the set's ID. */
  regularity: z.record(z.string(), z.number()),
});
export type ComparisonFigures = z.output<typeof comparisonFigures>;
export const COMPARISON_RUN = { kind: 'comparison', version: 1, schema: comparisonFigures };
