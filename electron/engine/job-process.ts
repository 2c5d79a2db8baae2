// The entry point of a job process, under Node or Electron.
import { keepBugLog } from '../diagnostics.ts';
import { FEATURES } from './features.ts';
import { serveJobs } from './runtime/job-server.ts';

keepBugLog('job');
serveJobs(FEATURES);
