#!/usr/bin/env node
// The command line's entry point, which also starts under a Node too old to run it.
import { spawnSync } from 'node:child_process';
import module from 'node:module';
import { ensureNode } from './bootstrap.mjs';

const node = ensureNode();
if (node === process.execPath) {
  module.enableCompileCache();
  await import(import.meta.resolve('#out/main/cli.js'));
} else
  process.exitCode =
    spawnSync(node, [import.meta.filename, ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 1;
