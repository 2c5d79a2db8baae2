import envPaths from 'env-paths';
import path from 'node:path';

/** Where models, the cache, backups and settings live. */
export const kinwordHome = (): string =>
  path.resolve(process.env['KINWORD_HOME'] || envPaths('kinword', { suffix: '' }).data);

/** Downloads go through the user's proxy, and no library reports on its use. */
export const JOB_ENVIRONMENT = { NODE_USE_ENV_PROXY: '1', ORT_DISABLE_TELEMETRY: '1', NODE_NO_WARNINGS: '1' };
