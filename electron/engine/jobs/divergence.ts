import type { Subject } from '#core/contract/divergence.ts';
import type { Checked } from '#core/contract/index.ts';
import { concordance } from '#core/corpus/concordance.ts';
import { caseEvidence, locate, neighbours, senseMap } from '../meaning/inspect.ts';
import { scorePairs } from '../meaning/score.ts';
import { Sources } from '../meaning/sources.ts';
import type { Job } from './job.ts';

export const score = (job: Job, request: Checked<'divergence.score'>) =>
  Sources.use(job, request, (sources) => scorePairs(sources, request));

export const evidence = (job: Job, request: Checked<'divergence.evidence'>) =>
  Sources.use(job, request, (sources) => caseEvidence(sources, request, request.words));

export const lines = (job: Job, request: Checked<'divergence.concordance'>) =>
  Sources.use(job, request, async (sources) => {
    const { bitext, types } = await locate(sources, request);
    return concordance(bitext, ...types, request.showing, request.limit);
  });

export const senses = (job: Job, subject: Subject) =>
  Sources.use(job, subject, (sources) => senseMap(sources, subject));

export const nearest = (job: Job, subject: Subject) =>
  Sources.use(job, subject, (sources) => neighbours(sources, subject));
