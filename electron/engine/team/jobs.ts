import { agreement } from '#db/team/agreement.ts';
import type { Job } from '../runtime/job.ts';

export const measureAgreement = async (job: Job, _input: object) => agreement(await job.project());
