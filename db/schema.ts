import { FORMAT_1 } from './upgrade/format-1-schema.ts';

/** "KWRD" */
export const APPLICATION_ID = 0x4b575244;

/** The author of the sample's lexicon. */
export const SAMPLE_ANNOTATOR = 'Sample (model-labelled)';

/**
 * A row holds what a record's edits add up to, and `n` is its place in the order of entry.
 *
 * So that nothing is stored twice, the edit that imported a record is not in the table of edits but in the row:
 * `imported` is its step, `key` its key, and `was` the values that it gave to fields which have changed since.
 * `edited` is null while that is the record's only edit, 0 if the record is gone, and otherwise its latest step.
 *
 * `rest` is a JSON object of the fields that have no column and differ from their defaults (see layout.ts).
 */
const rowsTable = (name: string, columns: string, unique: string) => `
  CREATE TABLE ${name} (
    n INTEGER PRIMARY KEY, edited INTEGER, imported INTEGER, ${columns}, key INTEGER, was TEXT, rest TEXT,
    UNIQUE (${unique})
  ) STRICT;`;

const columns = (type: string, names: string) =>
  names
    .split(' ')
    .map((name) => `${name} ${type} NOT NULL`)
    .join(', ');
const [text, integer] = [(names: string) => columns('TEXT', names), (names: string) => columns('INTEGER', names)];
const PACKED = 'packedShared INTEGER, packedOwn TEXT';

const FORMAT_2 = `
  -- These come first, so that they can be read from the start of the file (see seals.ts).
  CREATE TABLE firstSeal (seal TEXT NOT NULL) STRICT;
  CREATE TABLE secondSeal (seal TEXT NOT NULL) STRICT;
  INSERT INTO firstSeal VALUES (lower(hex(randomblob(8))));
  INSERT INTO secondSeal VALUES (lower(hex(randomblob(8))));

  CREATE TABLE project (uid TEXT NOT NULL, staging INTEGER NOT NULL) STRICT;

  -- One gesture. It is undone while toggles is odd; stack and height are this copy's own undo history.
  -- via is the merge that brought it here. omits says what a copy left out of it; what a later merge supplies
  -- becomes another row with the same uid.
  CREATE TABLE step (
    n INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL,
    kind TEXT NOT NULL, label TEXT NOT NULL, annotator TEXT NOT NULL, time INTEGER NOT NULL,
    toggles INTEGER NOT NULL DEFAULT 0, stack TEXT, height INTEGER, swaps TEXT NOT NULL DEFAULT '[]',
    via INTEGER, omits TEXT NOT NULL DEFAULT ''
  ) STRICT;
  CREATE INDEX step_uid ON step (uid);
  CREATE INDEX step_stack ON step (stack, height) WHERE stack NOTNULL;
  CREATE INDEX step_via ON step (via, kind) WHERE via NOTNULL;
  CREATE INDEX step_undone ON step (kind) WHERE toggles % 2 = 1;

  -- A null key is the uid of the step.
  CREATE TABLE edit (
    n INTEGER PRIMARY KEY, step INTEGER NOT NULL, ${text('tbl id')}, key TEXT, ${text('action vals sees')}
  ) STRICT;
  CREATE INDEX edit_record ON edit (id);
  CREATE INDEX edit_step ON edit (step);

  CREATE TABLE conflict (${text('tbl id field')}, PRIMARY KEY (tbl, id, field)) STRICT, WITHOUT ROWID;

  -- Texts that many rows share, such as a language's ID. The rows hold their numbers.
  CREATE TABLE shared (n INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE) STRICT;
  INSERT INTO shared VALUES (0, '');

  -- The files of corpora and other imported data, in a copy that was saved with them.
  CREATE TABLE attachment (${text('kind hash name')}, part INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT;

  ${rowsTable('wordRows', `${text('search id')}, ${integer('language concept origin')}, ${text('form ipa segments sourceId')}, ${PACKED}`, 'id')}
  ${rowsTable('cognateSetRows', `${text('search id name etymon')}, ${integer('etymonLanguage')}`, 'id')}
  ${rowsTable('memberRows', `${text('word cognateSet alignment')}, ${integer('slot morpheme basis')}, ${PACKED}`, 'word, slot')}
  ${rowsTable('pairRows', `${text('a b')}, ${integer('relation basis')}`, 'a, b')}
  ${rowsTable('borrowingRows', text('id word donorWord'), 'id')}
  ${rowsTable('commentRows', text('id target'), 'id')}
  ${rowsTable('proposalRows', `${text('id')}, ${integer('kind status scope run')}, confidence REAL NOT NULL, ${PACKED}`, 'id')}
  ${rowsTable('otherRows', text('tbl id search'), 'tbl, id')}
  CREATE INDEX word_language ON wordRows (language);
  CREATE INDEX word_concept ON wordRows (concept);
  CREATE INDEX member_set ON memberRows (cognateSet);
  CREATE INDEX pair_b ON pairRows (b);
  CREATE INDEX borrowing_word ON borrowingRows (word);
  CREATE INDEX borrowing_donor ON borrowingRows (donorWord);
  CREATE INDEX comment_target ON commentRows (target);
`;

/** The schema of each format, from 1. A released entry never changes; `upgrade/` brings older files to the last. */
export const SCHEMAS = [FORMAT_1, FORMAT_2];
export const FORMAT = SCHEMAS.length;
