// The entry point of a thread that clusters the occurrences of words.
import { parentPort } from 'node:worker_threads';
import { clusterPacked, type PackedWord } from './packed-word.ts';

parentPort?.on('message', (words: PackedWord[]) => parentPort?.postMessage(words.map(clusterPacked)));
