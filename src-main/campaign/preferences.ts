import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import { preferencesSchema, type Preferences } from '../../src-shared/preferences.ts';

/** The same for both doors, so that browser mode finds the desktop app's campaigns. */
export const usualDataFolder = () =>
  process.env.EMBERWATCH_DATA || envPaths('Emberwatch', { suffix: '' }).data;

const USUAL: Preferences = { last: null, recent: [], paper: 'A4', columns: {}, showOdds: true };

const fileIn = (folder: string) => join(folder, 'preferences.json');

export function readPreferences(folder: string): Preferences {
  try {
    return preferencesSchema.parse({
      ...USUAL,
      ...(JSON.parse(readFileSync(fileIn(folder), 'utf8')) as object),
    });
  } catch {
    // Missing or damaged: nothing in it is worth keeping a GM from their campaign.
    return USUAL;
  }
}

export function writePreferences(folder: string, preferences: Preferences) {
  mkdirSync(folder, { recursive: true });
  writeFileAtomic.sync(fileIn(folder), JSON.stringify(preferences, null, 2));
}
