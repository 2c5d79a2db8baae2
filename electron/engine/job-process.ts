// The entry point of a job process, under Node or Electron.
import { FEATURES } from './features.ts';
import { serveJobs } from './runtime/job-server.ts';

serveJobs(FEATURES);
