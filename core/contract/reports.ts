import { z } from 'zod';
import type { Composed } from '../reports/compose.ts';
import { FORMATS, recipe, type Format, type Recipe } from '../reports/recipe.ts';
import { id, out, takes } from './command.ts';

export interface SavedRecipe {
  id: string;
  name: string;
  /** Null if this version cannot read it. */
  recipe: Recipe | null;
}

/** What a recipe can filter by. */
export interface ReportChoices {
  languages: { id: string; name: string; tag: string }[];
  tags: string[];
  annotators: string[];
}

export interface Exported {
  format: Format;
  /** The headings of the sections that were left out for having nothing to show. */
  empty: string[];
  stale: boolean;
}

export const reportsCommands = {
  'reports.list': takes({}).gives<SavedRecipe[]>(),
  'reports.choices': takes({}).gives<ReportChoices>(),
  /** A recipe replaces the one of the same name. */
  'reports.save': takes({ name: z.string().trim().min(1).max(200), recipe }).gives<string>(),
  'reports.delete': takes({ id }).gives(),
  'reports.preview': takes({ recipe }).gives<Composed>(),
  'reports.export': takes({ recipe, format: z.enum(Object.keys(FORMATS) as Format[]), out }).gives<Exported>(),
};
