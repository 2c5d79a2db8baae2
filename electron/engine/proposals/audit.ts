import { byId } from '#core/collections.ts';
import { auditLinks, auditWordlist, type Audit } from '#core/proposals/wordlist/audit.ts';
import { codingOf, entriesOf } from '#core/proposals/wordlist/entries.ts';
import { encodeWordlist } from '#core/proposals/wordlist/wordlist.ts';
import type { Job } from '../runtime/job.ts';
import { compareOnCores } from './detect.ts';
import { curatedTables } from './evaluate.ts';

export async function audit(job: Job, _: null): Promise<Audit> {
  const store = await job.project();
  const lexicon = curatedTables(store);
  const { entries } = entriesOf(lexicon);
  const coding = codingOf(lexicon, entries);
  const list = encodeWordlist(coding.some(Boolean) ? entries : []);
  const sets = auditWordlist(list, await compareOnCores(job, list), entries, coding);
  job.progress(null, 'Checking links');
  const links = auditLinks({ ...lexicon, borrowing: store.all('borrowing') });
  const concepts = byId(store.all('concept'));
  const findings = [...sets.findings, ...links.findings]
    .map((finding) => ({ ...finding, concept: concepts.get(finding.concept)?.name ?? '' }))
    .sort((a, b) => Math.sign(b.better.length) - Math.sign(a.better.length) || a.support - b.support);
  return { checked: sets.checked + links.checked, findings };
}
