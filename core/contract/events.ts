import type { Table } from '../model/records.ts';

/** What a commit changed. Tables in `resized` gained or lost records. */
export interface Changes {
  tables: Table[];
  resized: Table[];
}
