// The schema of format 1, exactly as it was released. A file that says it has this format must match it.

const recordTable = (name: string, text: string, other = '') => `
  CREATE TABLE ${name}Rows (
    n INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
    staged INTEGER NOT NULL, place INTEGER NOT NULL, changed INTEGER NOT NULL, author TEXT NOT NULL,
    ${text
      .split(' ')
      .map((column) => `${column} TEXT NOT NULL`)
      .join(', ')}${other && `, ${other}`}
  ) STRICT;
  CREATE VIEW ${name} AS SELECT * FROM ${name}Rows WHERE staged NOT IN hidden;`;

export const FORMAT_1 = `
  CREATE TABLE project (uid TEXT NOT NULL, staging INTEGER NOT NULL) STRICT;

  -- One gesture. It is undone while toggles is odd; stack and height are this copy's own undo history.
  CREATE TABLE step (
    n INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL, label TEXT NOT NULL, annotator TEXT NOT NULL, time INTEGER NOT NULL,
    toggles INTEGER NOT NULL DEFAULT 0, stack TEXT, height INTEGER, swaps TEXT NOT NULL DEFAULT '[]'
  ) STRICT;
  CREATE INDEX step_stack ON step (stack, height);
  CREATE INDEX step_hidden ON step (n) WHERE kind = 'import' AND toggles % 2 = 1;
  CREATE VIEW hidden AS
    SELECT staging FROM project UNION ALL SELECT n FROM step INDEXED BY step_hidden WHERE kind = 'import' AND toggles % 2 = 1;

  -- via is the merge that brought the edit here; pruned marks one whose outdated values were left out of a copy.
  CREATE TABLE edit (
    n INTEGER PRIMARY KEY, step INTEGER NOT NULL, tbl TEXT NOT NULL, id TEXT NOT NULL, place INTEGER NOT NULL,
    key TEXT NOT NULL, action TEXT NOT NULL, vals TEXT NOT NULL, sees TEXT NOT NULL,
    via INTEGER, pruned INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE UNIQUE INDEX edit_record ON edit (tbl, id, step);
  CREATE INDEX edit_step ON edit (step);
  CREATE INDEX edit_via ON edit (via) WHERE via IS NOT NULL;
  CREATE VIEW log AS
    SELECT edit.*, step.toggles % 2 = 0 AS live, step.time, step.annotator, step.label, step.kind
    FROM edit CROSS JOIN step ON step.n = edit.step
    WHERE edit.step <> (SELECT staging FROM project)
      AND (edit.via IS NULL OR (SELECT toggles % 2 FROM step WHERE n = edit.via) = 0);

  CREATE TABLE conflict (tbl TEXT NOT NULL, id TEXT NOT NULL, field TEXT NOT NULL, PRIMARY KEY (tbl, id, field)) STRICT;

  CREATE TABLE run (
    id TEXT PRIMARY KEY, kind TEXT NOT NULL, time INTEGER NOT NULL, record TEXT NOT NULL
  ) STRICT;

  ${recordTable('language', 'name tag glottocode voice stemmer stopWords orthography affixes sourceId extra', 'distinctive INTEGER NOT NULL')}
  ${recordTable('concept', 'search name concepticon note sourceId extra')}
  ${recordTable('word', 'language concept search form original ipa segments senses note tags sources extra sourceId origin')}
  ${recordTable('cognateSet', 'search name etymon etymonLanguage gloss loanOf note tags sources extra')}
  ${recordTable('member', 'word cognateSet alignment basis note sources extra', 'slot INTEGER NOT NULL, doubt INTEGER NOT NULL, morpheme INTEGER NOT NULL')}
  ${recordTable('pair', 'a b relation meaning shift override senseA senseB insteadA insteadB quotes basis note tags extra')}
  ${recordTable('borrowing', 'word donorWord donorLanguage note sources extra', 'doubt INTEGER NOT NULL')}
  ${recordTable('comment', 'target text')}
  ${recordTable('source', 'key citation bibtex')}
  ${recordTable('proposal', 'kind status scope run words features', 'confidence REAL NOT NULL')}
  ${recordTable('resource', 'kind name hash languages files licence genre', 'size INTEGER NOT NULL')}
  ${recordTable('document', 'kind name body')}
  -- Searching reads this index alone, already in order.
  CREATE INDEX word_search ON wordRows (place, staged, language, concept, search);
  CREATE INDEX word_language ON wordRows (language);
  CREATE INDEX word_concept ON wordRows (concept);
  CREATE INDEX member_word ON memberRows (word);
  CREATE INDEX member_set ON memberRows (cognateSet);
  CREATE INDEX pair_a ON pairRows (a);
  CREATE INDEX pair_b ON pairRows (b);
  CREATE INDEX borrowing_word ON borrowingRows (word);
  CREATE INDEX borrowing_donor ON borrowingRows (donorWord);
  CREATE INDEX comment_target ON commentRows (target);
`;
