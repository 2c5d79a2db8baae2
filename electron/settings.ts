import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { preferences } from '#core/contract/bridge.ts';
import { rename } from '#db/files.ts';

const schema = preferences.extend({
  recent: z.array(z.string()).default([]),
  /** Where the next file dialog starts. */
  folder: z.string().default(''),
});
export type Settings = z.output<typeof schema>;

const fileIn = (home: string) => path.join(home, 'settings.json');

/** The user's settings; the defaults if the file is missing or damaged. */
export function readSettings(home: string): Settings {
  try {
    return schema.parse(JSON.parse(fs.readFileSync(fileIn(home), 'utf8')));
  } catch {
    return schema.parse({});
  }
}

export function writeSettings(home: string, settings: Settings): void {
  fs.mkdirSync(home, { recursive: true });
  fs.writeFileSync(`${fileIn(home)}.part`, JSON.stringify(settings, null, 2));
  rename(`${fileIn(home)}.part`, fileIn(home));
}
