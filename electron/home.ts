import envPaths from 'env-paths';
import path from 'node:path';

/** Where models, the cache, backups and settings live. */
export const kinwordHome = (): string =>
  path.resolve(process.env['KINWORD_HOME'] || envPaths('kinword', { suffix: '' }).data);
