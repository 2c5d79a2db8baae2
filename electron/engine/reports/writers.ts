import type { SectionWriter } from '#core/reports/compose.ts';
import type { SectionKind } from '#core/reports/recipe.ts';
import { casesSection } from '#core/reports/sections/cases.ts';
import { comprehensionSection } from '#core/reports/sections/comprehension.ts';
import { changesSection, correspondencesSection } from '#core/reports/sections/correspondences.ts';
import { densitySection } from '#core/reports/sections/density.ts';
import { dictionarySection, loansSection } from '#core/reports/sections/dictionary.ts';
import { treeSection } from '#core/reports/sections/tree.ts';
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
import { validationSection } from './intelligibility.ts';

/** Gives each kind of section what it needs from the project, and only when the recipe has that section. */
export function sectionWriters(job: Job, store: Store): Record<SectionKind, SectionWriter> {
  const aids = async () => (await import('../divergence/index.ts')).teachingAids(store, job.cache);
  return {
    summary: summarySection,
    intelligibility: intelligibilitySection,
    validation: (draft, section) => validationSection(job, store, draft, section),
    sets: (draft, section) => setsSection(draft, section, alignerOf(store)),
    correspondences: correspondencesSection,
    changes: changesSection,
    dictionary: (draft, section) => dictionarySection(draft, section, alignerOf(store), store.all('exception')),
    loans: loansSection,
    tree: treeSection,
    cases: casesSection,
    agreement: (draft) => agreementSection(draft, agreement(store)),
    log: (draft, section) => logSection(draft, section, curationLog(store)),
    async comprehension(draft, section) {
      const { comprehensionRuns } = await import('../comprehension/index.ts');
      return comprehensionSection(draft, section, await comprehensionRuns(job, store, draft, section));
    },
    density: densitySection,
    handout: async (draft, section) => handoutSection(draft, section, await aids()),
    exercise: async (draft, section) => exerciseSection(draft, section, await aids()),
    text: () => [],
    methods: methodsSection,
    bibliography: bibliographySection,
  };
}
