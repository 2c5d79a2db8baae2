/** The guide that each screen's help button opens: a file in docs/guides, without its ending. */
export const SCREEN_GUIDES: Record<string, string> = {
  words: 'edit-words',
  concepts: 'code-a-word-list',
  sets: 'edit-sets',
  review: 'review-pairs',
  proposals: 'find-cognates',
  sounds: 'sounds',
  comparison: 'work-out-sound-laws',
  languages: 'set-up-a-language',
  intelligibility: 'measure-intelligibility',
  divergence: 'find-false-friends',
  comprehension: 'prepare-stimuli',
  density: 'measure-density',
  data: 'import-a-corpus',
  team: 'work-with-a-colleague',
  models: 'get-a-model',
  reports: 'write-a-report',
};
