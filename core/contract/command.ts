import { z } from 'zod';

/** A command's arguments, checked on every call, and the type of its result. */
export interface Command<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  input: Schema;
  /** Never set: it carries the type. */
  result?: Result;
}

export const takes = <Shape extends z.ZodRawShape>(shape: Shape) => ({
  gives: <Result = void>(): Command<z.ZodObject<Shape, z.core.$strict>, Result> => ({ input: z.strictObject(shape) }),
});

/**
 * Paths travel only under the top-level names `files` (to read) and `out` (to write). The window passes handles
 * from a dialog there, and the main process puts the paths in their place.
 */
export const files = z.array(z.string().min(1)).min(1);
export const out = z.string().min(1);

export const id = z.string().max(200);
export const ids = z.array(id);
