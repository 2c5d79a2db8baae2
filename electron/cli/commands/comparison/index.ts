import type { Command } from 'commander';
import { registerPatterns } from './patterns.ts';
import { registerPredictions } from './predictions.ts';
import { registerTrees } from './trees.ts';

export function register(program: Command): void {
  registerPatterns(program);
  registerPredictions(program);
  registerTrees(program);
}
