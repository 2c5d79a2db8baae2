import type { ListedRun } from '#core/intelligibility/index.ts';
import type { SectionWriter } from '#core/reports/compose.ts';
import type { SectionKind } from '#core/reports/recipe.ts';
import { casesSection } from '#core/reports/sections/cases.ts';
import { comprehensionSection } from '#core/reports/sections/comprehension.ts';
import { densitySection } from '#core/reports/sections/density.ts';
import { exerciseSection, handoutSection } from '#core/reports/sections/handout.ts';
import { intelligibilitySection } from '#core/reports/sections/intelligibility.ts';
import { bibliographySection, methodsSection } from '#core/reports/sections/methods.ts';
import { setsSection } from '#core/reports/sections/sets.ts';
import { summarySection } from '#core/reports/sections/summary.ts';
import { agreementSection, logSection } from '#core/reports/sections/team.ts';
import { agreement } from '#db/team/index.ts';
import { curationLog } from '#db/queries/reports.ts';
import { alignerOf } from '#db/alignments.ts';
import type { Store } from '#db/store.ts';
import type { Job } from '../runtime/job.ts';
import { pairScores, validationSection } from './intelligibility.ts';

/** Gives each kind of section what it needs from the project, and only when the recipe has that section. */
export function sectionWriters(job: Job, store: Store, runs: ListedRun[]): Record<SectionKind, SectionWriter> {
  return {
    summary: summarySection,
    intelligibility: intelligibilitySection,
    validation: (draft, section) => validationSection(job, store, draft, section),
    sets: (draft, section) => setsSection(draft, section, alignerOf(store)),
    cases: (draft, section) => casesSection(draft, section, (cases) => pairScores(job, store, draft, runs, cases)),
    agreement: (draft) => agreementSection(draft, agreement(store)),
    log: (draft, section) => logSection(draft, section, curationLog(store)),
    async comprehension(draft, section) {
      const { comprehensionRuns } = await import('../comprehension/index.ts');
      return comprehensionSection(draft, section, await comprehensionRuns(job, store, draft, section));
    },
    density: densitySection,
    handout: handoutSection,
    exercise: exerciseSection,
    text: () => [],
    methods: methodsSection,
    bibliography: bibliographySection,
  };
}
