import { createHash, type Hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { cleanLine } from '#core/corpus/clean.ts';
import type { Cache } from '../cache.ts';
import { Indexer, TEXT_INDEX } from './indexer.ts';

/** What is stored beside a text's lines. */
export interface AboutText {
  tag: string;
  lemmas: [string, string][];
}

/** A text's hash covers its tag, its lines and its lemmas. Projects record it, so it must stay as it is. */
export const beginTextHash = (tag: string): Hash => createHash('sha256').update(`2 ${tag}\n`);
export const endTextHash = (hash: Hash, lemmas: AboutText['lemmas']): string =>
  hash.update(JSON.stringify(lemmas)).digest('hex').slice(0, 32);

/** Stores one language's text as its lines arrive, and indexes it in the same pass. */
export class TextWriter {
  readonly #cache: Cache;
  readonly #tag: string;
  readonly #drafts: { text: string; index: string };
  readonly #hash: Hash;
  readonly #indexer: Indexer;

  constructor(cache: Cache, tag: string) {
    [this.#cache, this.#tag, this.#hash] = [cache, tag, beginTextHash(tag)];
    this.#drafts = { text: cache.scratch(), index: cache.scratch() };
    for (const folder of Object.values(this.#drafts)) fs.mkdirSync(folder);
    this.#indexer = new Indexer(this.#drafts.index, tag);
  }

  add(batch: readonly string[]): void {
    if (!batch.length) return;
    const lines = batch.map(cleanLine);
    const bytes = Buffer.from(`${lines.join('\n')}\n`);
    this.#indexer.add(lines, bytes);
    this.#hash.update(bytes);
    fs.appendFileSync(path.join(this.#drafts.text, 'text'), bytes);
  }

  /** Keeps the text as imported data and its index in the cache, both under the hash of the text. */
  finish(lemmas = new Map<string, string>()): { hash: string; sentences: number; tokens: number } {
    const about: AboutText = { tag: this.#tag, lemmas: [...lemmas] };
    const [hash, counts] = [endTextHash(this.#hash, about.lemmas), this.#indexer.finish()];
    fs.writeFileSync(path.join(this.#drafts.text, 'about.json'), JSON.stringify(about));
    this.#cache.imported.adopt(this.#drafts.text, 'text', hash);
    this.#cache.adopt(this.#drafts.index, TEXT_INDEX, hash);
    return { hash, ...counts };
  }
}
